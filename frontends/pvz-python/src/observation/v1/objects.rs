//! The planes of the objects: a flag for each kind, and then the figures of each layer.

use pvz_core::{Game, ObjectView};
use smallvec::SmallVec;

use crate::{
    observation::{BYTE, Fields, Plane, byte, show_figures, show_small_figures, tile},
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
    has_readings: bool,
}

/// Objects with their places in the order of acting.
type Listed<'a> = SmallVec<[(ObjectView<'a>, u32, &'a Place); 16]>;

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
            let has_readings = WITH_READINGS.contains(&kind.word());
            (kind, Place { flag, layer: layer.map(|nth| nth as u8), has_readings })
        });
        Self { places: places.collect(), layers }
    }

    #[inline]
    pub fn write(&self, game: &Game, planes: &mut [Plane]) {
        let mut others = Listed::new();
        self.write_usual(game, planes, &mut others);
        others.iter().for_each(|(object, order, place)| self.show(object, *order, place, planes));
    }

    /// Flags every object, and shows most. A call to show one of the `others` would slow the loop.
    #[inline(never)]
    fn write_usual<'a>(&'a self, game: &'a Game, planes: &mut [Plane], others: &mut Listed<'a>) {
        let (flags, rest) = planes.split_at_mut(self.layers[0]);
        let (figures, mut order) = (&mut rest[..Figure::ALL.len()], 0);
        game.for_each_object(
            #[inline(always)]
            |object| {
                let Some(place) = self.places.get(object.kind().original()) else { return };
                let tile = tile(object.position());
                if object.fills_tile() {
                    order += 1;
                    if !show_small_figures(&Figure::ALL, &object, order, figures)
                        || place.has_readings
                    {
                        others.push((object, order, place));
                    }
                } else if place.layer.is_some() {
                    order += 1;
                    others.push((object, order, place));
                }
                flags[usize::from(place.flag)][tile] = 1;
            },
        );
    }

    #[inline(always)]
    fn show(&self, object: &ObjectView<'_>, order: u32, place: &Place, planes: &mut [Plane]) {
        let (nth, tile) = (usize::from(place.layer.unwrap_or(0)), tile(object.position()));
        let (layer, planes) = (&LAYERS[nth], &mut planes[self.layers[nth]..]);
        // It is quicker for figures that are known at compile time.
        match layer.figures {
            [Figure::Order] => show_figures(&[Figure::Order], object, order, planes),
            _ if nth == 0 => show_figures(&Figure::ALL, object, order, planes),
            figures => show_figures(figures, object, order, planes),
        }
        let (statuses, readings) = planes[layer.figures.len()..].split_at_mut(layer.statuses.len());
        for active in object.statuses() {
            if let Some(nth) = layer.statuses.iter().position(|it| *it == active.status.name()) {
                statuses[nth][tile] = byte(active.cycles_left.unwrap_or(1));
            }
        }
        if !place.has_readings {
            return;
        }
        for reading in object.readings() {
            if let Some(nth) = layer.readings.iter().position(|it| *it == reading.name) {
                readings[nth][tile] = byte(reading.value.try_into().unwrap_or(0));
            }
        }
    }
}
