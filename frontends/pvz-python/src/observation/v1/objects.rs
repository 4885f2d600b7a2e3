//! The planes of the objects: a flag for each kind, and then the figures of each layer.

use arrayvec::ArrayVec;
use branches::{likely, unlikely};
use pvz_core::{Game, GameStatus, ObjectView};

use crate::{
    observation::{Ahead, BYTE, Fields, Plane, all_figures, byte, show_small_figures, tile_of},
    slots::Slots,
    vocabulary::{
        Figure,
        v1::{LAYERS, Layer, STOCK, WITH_READINGS, numbered},
        word,
    },
};

#[derive(Debug)]
pub struct Objects {
    /// By the kind of the stock that an object is, or behaves like.
    places: Slots<Place>,
    /// The first plane of each layer.
    layers: [usize; LAYERS.len()],
}

/// Where the objects of a kind are shown.
#[derive(Clone, Copy, Debug, Default)]
struct Place {
    flag: u8,
    /// A kind that does not act has none.
    layer: Option<u8>,
    /// The plane of its place in the order of acting, or else its flag's.
    order: u8,
    /// Whether it has any figure but that.
    has_more_figures: bool,
    has_readings: bool,
}

/// An object that the quick way has left something of.
struct Unfinished<'a> {
    object: ObjectView<'a>,
    place: &'a Place,
    /// Its place in the order of acting, if its figures and statuses are left.
    order: Option<u32>,
}

impl Objects {
    pub fn new(fields: &mut Fields) -> Self {
        fields.add(STOCK.kinds.iter().map(|kind| word(kind)), 1);
        let layers = LAYERS.each_ref().map(|layer| {
            let figures = layer.figures.iter().map(|figure| figure.name());
            let names = figures.chain(layer.statuses.iter().chain(layer.readings).copied());
            fields.add(names.map(|name| format!("{}{name}", layer.prefix)), BYTE)
        });
        let places = numbered(&STOCK.kinds).map(|(kind, flag)| {
            let is_named = |layer: &Layer| layer.words.contains(&kind.word());
            let layer = if kind.fills_tile() { Some(0) } else { LAYERS.iter().position(is_named) };
            let figures = layer.map_or(&[][..], |nth| LAYERS[nth].figures);
            let order = figures.iter().position(|figure| *figure == Figure::Order);
            let place = Place {
                flag,
                layer: layer.map(|nth| nth as u8),
                order: layer.zip(order).map_or(flag, |(nth, order)| (layers[nth] + order) as u8),
                has_more_figures: figures.len() > 1,
                has_readings: WITH_READINGS.contains(&kind.word()),
            };
            (kind, place)
        });
        Self { places: places.collect(), layers }
    }

    #[inline]
    pub fn write(&self, game: &Game, planes: &mut [Plane], next: Ahead) {
        let mut unfinished = ArrayVec::new();
        self.write_quickly(game, planes, &mut unfinished, next);
        if unfinished.is_full() {
            return self.write_plainly(game, planes);
        }
        for Unfinished { object, place, order } in &unfinished {
            if let Some(order) = order {
                self.show_figures(object, *order, place, planes);
            }
            if place.has_readings {
                self.show_readings(object, place, planes);
            }
        }
    }

    #[cold]
    pub fn write_plainly(&self, game: &Game, planes: &mut [Plane]) {
        let mut order = 0;
        for object in game.objects() {
            let Some(place) = self.places.get(object.kind().original()) else { continue };
            planes[usize::from(place.flag)][tile_of(&object)] = 1;
            if place.layer.is_some() {
                order += 1;
                self.show_figures(&object, order, place, planes);
                self.show_readings(&object, place, planes);
            }
        }
    }

    /// Flags every object, and shows most. It makes no call, since one would slow the whole loop.
    #[inline(never)]
    fn write_quickly<'a>(
        &'a self,
        game: &'a Game,
        planes: &mut [Plane],
        unfinished: &mut ArrayVec<Unfinished<'a>, 32>,
        mut next: Ahead,
    ) {
        let (first, mut order) = (self.layers[0], 0);
        assert!(first < planes.len() && planes.len() - first >= Figure::ALL.len());
        game.for_each_object(
            #[inline(always)]
            |object| {
                next.fetch(128);
                let place = self.places.get(object.kind().original());
                let (true, Some(place)) = (likely(place.is_some()), place) else { return };
                let tile = tile_of(&object);
                let is_shown = if object.fills_tile() {
                    order += 1;
                    show_small_figures(&Figure::ALL, &object, order, &mut planes[first..])
                } else {
                    order += u32::from(place.layer.is_some());
                    planes[usize::from(place.order)][tile] = byte(order);
                    !place.has_more_figures
                };
                planes[usize::from(place.flag)][tile] = 1;
                if unlikely(!is_shown | (place.has_readings & object.remembers_anything())) {
                    let order = (!is_shown).then_some(order);
                    _ = unfinished.try_push(Unfinished { object, place, order });
                }
            },
        );
    }

    /// Shows its statuses too.
    #[inline(never)]
    fn show_figures(
        &self,
        object: &ObjectView<'_>,
        order: u32,
        place: &Place,
        planes: &mut [Plane],
    ) {
        let (layer, planes) = self.layer_of(place, planes);
        let (values, tile) = (all_figures(object, order), tile_of(object));
        for (plane, figure) in planes.iter_mut().zip(layer.figures) {
            plane[tile] = byte(values[*figure as usize]);
        }
        let statuses = &mut planes[layer.figures.len()..];
        for active in object.statuses() {
            if let Some(nth) = layer.statuses.iter().position(|it| *it == active.status.name()) {
                statuses[nth][tile] = byte(active.cycles_left.unwrap_or(1));
            }
        }
    }

    #[inline(always)]
    fn show_readings(&self, object: &ObjectView<'_>, place: &Place, planes: &mut [Plane]) {
        for reading in object.readings() {
            let (layer, planes) = self.layer_of(place, planes);
            let readings = &mut planes[layer.figures.len() + layer.statuses.len()..];
            if let Some(nth) = layer.readings.iter().position(|it| *it == reading.name) {
                readings[nth][tile_of(object)] = byte(reading.value.try_into().unwrap_or(0));
            }
        }
    }

    #[inline]
    fn layer_of<'a>(
        &self,
        place: &Place,
        planes: &'a mut [Plane],
    ) -> (&'static Layer, &'a mut [Plane]) {
        let nth = usize::from(place.layer.unwrap_or(0));
        (&LAYERS[nth], &mut planes[self.layers[nth]..])
    }
}
