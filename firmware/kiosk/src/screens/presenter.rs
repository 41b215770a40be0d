//! A screen that has been chosen, with the function that fills it.

use ui::screens::Screen;

use super::Context;
use super::sheet::Sheet;

/// A screen, and the name that scripts know it by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shown {
    pub screen: Screen,
    pub name: &'static str,
}

pub struct Presenter<'a> {
    pub shown: Shown,
    fill: Box<dyn FnOnce(&mut Context<'_>) + 'a>,
}

impl<'a> Presenter<'a> {
    pub fn new(screen: Screen, name: &'static str, fill: impl FnOnce(&mut Context<'_>) + 'a) -> Self {
        Self { shown: Shown { screen, name }, fill: Box::new(fill) }
    }

    /// A list or a form, which needs no Slint of its own.
    pub fn sheet(name: &'static str, make: impl FnOnce(&mut Context<'_>) -> Sheet + 'a) -> Self {
        Self::new(Screen::Sheet, name, |context| make(context).show(context))
    }

    pub fn show(self, context: &mut Context<'_>) {
        context.app.set_screen(self.shown.screen);
        (self.fill)(context);
    }
}
