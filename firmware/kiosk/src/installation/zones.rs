//! Time zones by name, from the system's time zone database.

use std::sync::LazyLock;

use jiff::tz::TimeZone;

const TABLE: &str = "/usr/share/zoneinfo/zone.tab";

/// Those of the United States, by the names that people there use.
pub const COMMON: [(&str, &str); 7] = [
    ("Eastern", "America/New_York"),
    ("Central", "America/Chicago"),
    ("Mountain", "America/Denver"),
    ("Arizona", "America/Phoenix"),
    ("Pacific", "America/Los_Angeles"),
    ("Alaska", "America/Anchorage"),
    ("Hawaii", "Pacific/Honolulu"),
];
pub const REGIONS: [&str; 8] =
    ["America", "Europe", "Africa", "Asia", "Australia", "Pacific", "Atlantic", "Indian"];

pub struct Zone {
    /// Such as `America/Los_Angeles`.
    pub name: String,
    /// Such as `US`.
    pub country: String,
}

/// By city.
static ZONES: LazyLock<Vec<Zone>> = LazyLock::new(|| {
    let zone = |line: &str| {
        let mut fields = line.split('\t');
        Some(Zone { country: fields.next()?.into(), name: fields.nth(1)?.into() })
    };
    let table = std::fs::read_to_string(TABLE).unwrap_or_default();
    let mut zones: Vec<_> = table.lines().filter(|line| !line.starts_with('#')).filter_map(zone).collect();
    zones.sort_by_cached_key(|zone| city(&zone.name));
    zones
});

pub fn city(zone: &str) -> String {
    zone.rsplit('/').next().unwrap_or_default().replace('_', " ")
}

pub fn in_region(region: &str) -> impl Iterator<Item = &'static Zone> {
    ZONES.iter().filter(move |zone| zone.name.starts_with(region))
}

pub fn country(zone: &TimeZone) -> Option<&'static str> {
    let name = zone.iana_name()?;
    ZONES.iter().find(|zone| zone.name == name).map(|zone| zone.country.as_str())
}

/// The database's name for a zone or its city, in any letter case. The error says what to write instead.
pub fn find(written: &str) -> Result<String, String> {
    let name = written.replace(' ', "_");
    // The database has EST and GMT too, but without the summer time that their users expect.
    if (name.contains('/') || name.eq_ignore_ascii_case("UTC"))
        && let Some(name) = TimeZone::get(&name).ok().as_ref().and_then(TimeZone::iana_name)
    {
        return Ok(name.into());
    }
    if let Some(zone) = ZONES.iter().find(|zone| city(&zone.name).eq_ignore_ascii_case(written)) {
        return Ok(zone.name.clone());
    }
    let lower: Vec<_> = ZONES.iter().map(|zone| zone.name.to_lowercase()).collect();
    let nearest = text::suggest::nearest(&name, lower.iter().map(String::as_str));
    let meant = nearest.and_then(|near| ZONES.iter().find(|zone| zone.name.eq_ignore_ascii_case(near)));
    Err(match meant {
        Some(zone) => format!("did you mean \"{}\"?", zone.name),
        None => "name a region and a city, such as \"America/Chicago\"".into(),
    })
}
