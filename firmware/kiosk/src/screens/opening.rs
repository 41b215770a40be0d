//! The large pictures of a job's first screen, so that they can be drawn before it is chosen.

use content::Level;
use game::Route;
use ui::screens::Fit;
use ui::{Request, Size};

use super::Context;

/// Their sizes follow `dispatch.slint` and `intro.slint`.
pub fn pictures(context: &Context<'_>, level: &Level) -> Vec<Request> {
    let (room, scale, theme) = (context.geometry.site.size(), context.geometry.scale, context.theme());
    let covering = |art, width| Request::covering(art, Size::new(width, room.height), 0.0, scale);
    match (Route::of(level), &level.call, &level.story) {
        (Route::Call, Some(call), _) => {
            let width = f64::from(theme.get_portrait_width()) * room.height / 424.0;
            let mut pictures = vec![covering(call.backdrop.clone(), width)];
            // In large text its height depends on how the customer's name wraps.
            if !theme.get_large_text() {
                pictures.push(covering(call.portrait.clone(), width).with_fit(Fit::Bottom));
            }
            pictures
        }
        (Route::Walk | Route::Race, _, Some(story)) => {
            let share = if theme.get_large_text() { 0.14 } else { 0.38 };
            vec![covering(story.art.clone(), room.width * share)]
        }
        _ => Vec::new(),
    }
}
