//! "Did you mean": the known name that a mistyped one was most likely meant to be.

const LONGEST_NAME: usize = 80;
const MOST_LISTED: usize = 20;

pub fn nearest<'a>(found: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let found = found.trim().to_lowercase();
    if found.is_empty() || found.len() > LONGEST_NAME {
        return None;
    }
    // A shared folder is no sign of likeness.
    let allowed = (found.rsplit('/').next().unwrap_or_default().chars().count() / 3).max(1);
    let scored = known.into_iter().map(|name| (strsim::osa_distance(&found, name), name));
    let (distance, name) = scored.min_by_key(|&(distance, _)| distance)?;
    (distance <= allowed && distance < found.len()).then_some(name)
}

/// What to write in place of `found`, to end a message with.
pub fn suggest<'a>(found: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known = Vec::from_iter(known);
    match nearest(found, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if known.is_empty() => "take it out".to_owned(),
        None if known.len() > MOST_LISTED => {
            format!("use one of {} and so on", known[..MOST_LISTED].join(", "))
        }
        None => format!("use one of {}", known.join(", ")),
    }
}
