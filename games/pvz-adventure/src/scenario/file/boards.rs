//! The arrivals and the packets of a file.

use pvz_core::{Kind, Position};
use toml_edit::{Array, InlineTable, Item, Value};

use super::{ScenarioFile, layout};
use crate::scenario::{
    arrivals::{self, Group},
    catalogue::Side,
    keys::TOP,
};

impl ScenarioFile {
    /// The plants in hand, in order.
    pub fn packets(&self) -> Vec<&'static Kind> {
        self.listed_packets().into_iter().flatten().collect()
    }

    /// Adds a plant to the hand, or takes it out if it is there.
    pub fn toggle_packet(&mut self, plant: &Kind) {
        let place = self.listed_packets().iter().position(|it| *it == Some(plant));
        let list = self.list("packets");
        match place {
            Some(index) => layout::remove_item(list, index),
            None => layout::insert_item(list, list.len(), plant.word().into()),
        }
    }

    /// The zombies that are sent, as they are written.
    pub fn arrivals(&self) -> Vec<Group> {
        self.groups().map(|(_, group)| group).collect()
    }

    /// Sends a zombie after the others of its turn and row.
    pub fn add_arrival(&mut self, turn: u32, row: i8, zombie: &Kind) {
        self.send(turn, row, None, zombie);
    }

    /// The same, for one that rises from the gravestone on a tile.
    pub fn add_rising(&mut self, turn: u32, at: Position, zombie: &Kind) {
        self.send(turn, at.row, Some(at.col), zombie);
    }

    fn send(&mut self, turn: u32, row: i8, col: Option<i8>, zombie: &Kind) {
        let last = self.last_group(turn, row);
        if let Some((index, group)) = last.filter(|(_, it)| (it.kind, it.col) == (zombie, col)) {
            return self.set_count(index, group.count + 1);
        }
        let earlier = || self.groups().filter(|(_, group)| group.turn <= turn).last();
        let index = last.or_else(earlier).map_or(0, |(index, _)| index + 1);
        let entries: [(&str, Value); 3] = [
            ("turn", i64::from(turn).into()),
            ("row", i64::from(row).into()),
            ("zombie", zombie.word().into()),
        ];
        let grave = col.map(|col| ("col", i64::from(col).into()));
        let arrival = InlineTable::from_iter(entries.into_iter().chain(grave));
        if let Some(Item::ArrayOfTables(tables)) = self.toml.get_mut("arrivals") {
            return tables.insert(index, arrival.into_table());
        }
        let list = self.list("arrivals");
        if list.is_empty() && list.trailing().as_str().is_none_or(|it| !it.contains('\n')) {
            list.set_trailing("\n");
        }
        layout::insert_item(list, index, arrival.into());
    }

    /// Takes away the last zombie of a turn and row.
    pub fn remove_arrival(&mut self, turn: u32, row: i8) {
        match self.last_group(turn, row) {
            None => {}
            Some((index, group)) if group.count > 1 => self.set_count(index, group.count - 1),
            Some((index, _)) => self.remove_group(index),
        }
    }

    pub(super) fn remove_arrivals_of(&mut self, zombie: &Kind) {
        let groups = Vec::from_iter(self.groups().filter(|(_, group)| group.kind == zombie));
        groups.into_iter().rev().for_each(|(index, _)| self.remove_group(index));
    }

    fn remove_group(&mut self, index: usize) {
        let Some(Item::ArrayOfTables(tables)) = self.toml.get_mut("arrivals") else {
            return layout::remove_item(self.list("arrivals"), index);
        };
        let (mut table, is_last) = (tables.remove(index), tables.is_empty());
        let mut comments = layout::comments([table.decor()]);
        for key in ["turn", "row", "zombie", "count", "col"] {
            comments += &layout::remove(&mut table, key);
        }
        self.append_comments(&comments);
        if is_last {
            self.list("arrivals");
        }
    }

    fn listed_packets(&self) -> Vec<Option<&'static Kind>> {
        let names = self.top().get("packets").and_then(|it| it.items("").ok()).unwrap_or_default();
        names.into_iter().map(|name| self.catalogue.find(Side::Plant, name).ok()).collect()
    }

    /// Each arrival that can be read, with its place in the list.
    fn groups(&self) -> impl Iterator<Item = (usize, Group)> {
        let items = self.top().get("arrivals").and_then(|it| it.items("").ok()).unwrap_or_default();
        let read = |(index, item)| Some((index, arrivals::read_one(item, &self.catalogue).ok()?));
        items.into_iter().enumerate().filter_map(read)
    }

    fn last_group(&self, turn: u32, row: i8) -> Option<(usize, Group)> {
        self.groups().filter(|(_, group)| (group.turn, group.row) == (turn, row)).last()
    }

    fn set_count(&mut self, index: usize, count: u32) {
        let Some(arrival) = self.toml["arrivals"][index].as_table_like_mut() else { return };
        let mut comments = String::new();
        if count == 1 {
            comments = layout::remove(arrival, "count");
        } else {
            layout::set(arrival, "count", i64::from(count).into(), &[]);
        }
        layout::respace(&mut self.toml["arrivals"][index]);
        self.append_comments(&comments);
    }

    /// The list under `key`, which takes the place of anything else there.
    pub(super) fn list(&mut self, key: &str) -> &mut Array {
        if !self.toml.get(key).is_some_and(Item::is_array) {
            self.write(None, key, None);
            layout::set(self.toml.as_table_mut(), key, Array::new().into(), TOP);
        }
        self.toml[key].as_array_mut().expect("it has just been made a list")
    }
}
