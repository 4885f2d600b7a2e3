//! Drawing a frame.

mod canvas;
mod end_screen;
mod hud;
mod lawn;
mod map;
mod margins;
mod marks;
mod packets;
mod panels;
mod pressing;
mod question;
mod start_screen;
mod step;
mod windows;

use pvz_view::{Intent, Scene};
use ratatui::{
    Frame,
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::Line,
    widgets::{Paragraph, Widget, Wrap},
};
use textwrap::core::display_width;

use crate::{
    app::App,
    bindings::Action,
    layout::{Layout, MIN_SIZE},
    menu::Menu,
    theme::{self, Theme},
};

/// What the parts of a frame are drawn with.
struct Painter<'a> {
    app: &'a App,
    scene: &'a Scene,
    theme: Theme,
    layout: Layout,
    buffer: &'a mut Buffer,
    buttons: Vec<(Rect, Action)>,
}

impl Painter<'_> {
    /// Writes text from a point, cut off at the edge of `within`, and returns where it went.
    fn write(&mut self, within: Rect, x: u16, text: &str, style: Style) -> Rect {
        let area =
            Rect::new(x, within.y, Line::raw(text).width().try_into().unwrap_or(u16::MAX), 1);
        let area = area.intersection(within).intersection(self.buffer.area);
        if !area.is_empty() {
            self.buffer.set_stringn(area.x, area.y, text, area.width.into(), style);
        }
        Rect { x, ..area }
    }

    fn write_centred(&mut self, within: Rect, text: &str, style: Style) -> Rect {
        let spare = usize::from(within.width).saturating_sub(display_width(text));
        self.write(within, within.x + spare as u16 / 2, text, style)
    }
}

/// One line of an area, counted from its top.
fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y + index, height: u16::from(index < area.height), ..area }
}

/// A name that is too long ends in a full stop, so that it does not read as another word.
fn abbreviated(name: &str, width: u16) -> String {
    let mut start = name.to_owned();
    while display_width(&start) + usize::from(start != name) > width.into() && start.pop().is_some()
    {
    }
    if start == name { start } else { start + "." }
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options =
        textwrap::Options::new(width.into()).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

fn styled(text: &str, width: u16, style: Style) -> Vec<(String, Style)> {
    wrap(text, width).into_iter().map(|line| (line, style)).collect()
}

pub fn draw(frame: &mut Frame<'_>, app: &mut App) {
    let (area, theme) = (frame.area(), app.theme());
    let has_orders = app.bindings.iter().any(|it| it.action == Action::Act(Intent::ToggleSteering));
    let has_queue = app.scene().has_turns || !app.scene().waves.is_empty();
    app.layout = Layout::fits(area).then(|| Layout::new(area, has_orders, has_queue));
    let Some(layout) = app.layout else {
        app.buttons.clear();
        let (needed, has) = (MIN_SIZE, (area.width, area.height));
        let text = format!(
            "The window is too small: {}x{}, where {}x{} is needed. Enlarge it, or press q to quit.",
            has.0, has.1, needed.0, needed.1
        );
        let lower_half = Rect { y: area.height / 3, height: area.height - area.height / 3, ..area };
        return Paragraph::new(text)
            .centered()
            .wrap(Wrap { trim: true })
            .render(lower_half, frame.buffer_mut());
    };

    let mut painter = Painter {
        app,
        scene: app.seat.shown_scene(),
        theme,
        layout,
        buffer: frame.buffer_mut(),
        buttons: Vec::new(),
    };
    match &painter.app.menu {
        Some(Menu { map: Some(series), .. }) => painter.map(series),
        Some(menu) => painter.start_screen(menu),
        None => painter.game_screen(),
    }
    let scroll = painter.app.popup.as_ref().map(|popup| painter.popup(popup));
    app.buttons = painter.buttons;
    if let (Some(popup), Some(scroll)) = (&mut app.popup, scroll) {
        popup.scroll = scroll;
    }
    if theme.is_ascii {
        for cell in frame.buffer_mut().content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            cell.set_symbol(theme::ascii(cell.symbol()));
        }
    }
}

impl Painter<'_> {
    fn game_screen(&mut self) {
        self.packets();
        self.lawn();
        self.margins();
        self.marks();
        if let Some(step) = self.app.seat.step() {
            return self.step_screen(step);
        }
        self.header();
        let question = self.app.seat.question().filter(|question| question.is_binding);
        // A question's window has the coach's line and the news.
        match (question, self.layout.log) {
            (None, _) => self.words(),
            (Some(_), Some(panel)) => self.log_panel(panel),
            (Some(_), None) => {}
        }
        self.details();
        self.key_bars();
        match (&self.scene.ending, question) {
            _ if self.app.animation.is_running() => {}
            (Some(ending), _) => self.end_screen(ending),
            (None, Some(question)) => self.question(question),
            _ => {}
        }
    }
}
