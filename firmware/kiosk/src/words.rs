//! Small turns of phrase, for screens and commands alike.

pub fn capitalized(name: impl ToString) -> String {
    let mut name = name.to_string();
    if let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    name
}

/// An error and its causes, as one sentence for the screen.
pub fn sentence(error: impl std::fmt::Display) -> String {
    capitalized(format!("{error:#}."))
}

pub fn counted(count: impl TryInto<u32>, noun: &str) -> String {
    match count.try_into().unwrap_or(u32::MAX) {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        many => format!("{many} {noun}s"),
    }
}

pub fn file_name(file: &std::path::Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A question mark follows a date that the kiosk's clock could not vouch for.
pub fn date(time: records::Timestamp, zone: &jiff::tz::TimeZone) -> String {
    let local = zone.to_datetime(jiff::Timestamp::from_millisecond(time.unix_ms as i64).unwrap_or_default());
    format!("{}{}", local.strftime("%b %-d, %Y, %H:%M"), if time.trusted { "" } else { " (?)" })
}
