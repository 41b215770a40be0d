//! A date as people and spreadsheets write one. One that could mean two days is never guessed at.

use jiff::ToSpan;
use jiff::civil::{Date, DateTime, Time};

use super::{END_OF_DAY, Reading};
use crate::roster::cell::is_digits;

const MONTHS: [&str; 12] = [
    "january enero",
    "february febrero",
    "march marzo",
    "april abril",
    "may mayo",
    "june junio",
    "july julio",
    "august agosto",
    "september septiembre",
    "october octubre",
    "november noviembre",
    "december diciembre",
];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const FILLERS: [&str; 11] = ["st", "nd", "rd", "th", "of", "the", "at", "on", "by", "de", "t"];
const YEARS: std::ops::RangeInclusive<i16> = 2020..=2099;
/// Spreadsheets count their days from this.
const DAY_ZERO: Date = Date::constant(1899, 12, 30);
const MOST_WEEKS: i16 = 104;

/// Which comes first in a date such as 03/04/2027.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    MonthFirst,
    DayFirst,
}

/// One way to read a date.
#[derive(Clone, Copy, PartialEq)]
struct Meaning {
    year: Option<i16>,
    month: i8,
    day: i8,
    /// `None` if the spelling leaves no doubt.
    order: Option<DateOrder>,
}

/// A cell taken apart.
#[derive(Default)]
struct Spelling {
    meanings: Vec<Meaning>,
    /// From 0 for Monday.
    weekday: Option<usize>,
    week: Option<i16>,
    time: Option<Time>,
}

pub struct DateReader<'a> {
    reading: &'a Reading<'a>,
    order: Option<DateOrder>,
    /// A date with no year is the nearest to this, which is the last that was read.
    near: Date,
}

/// A date on its own, such as a command's argument.
pub fn read_day(text: &str, reading: &Reading<'_>) -> Result<Date, String> {
    DateReader::new([text], reading).read(text, Time::midnight()).map(DateTime::date)
}

impl<'a> DateReader<'a> {
    /// A file keeps to one order, so a date such as 1/15/2027 among `all` shows how to read 2/5/2027.
    pub fn new<'b>(all: impl IntoIterator<Item = &'b str>, reading: &'a Reading<'a>) -> Self {
        let certain: Vec<_> = (all.into_iter().filter_map(spelling))
            .filter_map(|it| if let [only] = it.meanings[..] { Some(only) } else { None })
            .collect();
        let mut orders: Vec<_> = certain.iter().filter_map(|it| it.order).collect();
        orders.dedup();
        let dated = certain.iter().find_map(|it| Date::new(it.year?, it.month, it.day).ok());
        Self {
            reading,
            order: reading.order.or(if let [only] = orders[..] { Some(only) } else { None }),
            near: dated
                .filter(|date| YEARS.contains(&date.year()))
                .or(reading.start)
                .unwrap_or(reading.today),
        }
    }

    /// `usual` is the time of day if the cell gives none.
    pub fn read(&mut self, text: &str, usual: Time) -> Result<DateTime, String> {
        if text.is_empty() {
            return Err("the assignment has no due date".into());
        }
        // Programs write midnight in UTC for a date with no time.
        if let (Ok(instant), false) = (text.parse::<jiff::Timestamp>(), text.contains("00:00:00")) {
            return Ok(self.reading.zone.to_datetime(instant));
        }
        let unread = || format!("\"{text}\" is not a date; write it like 2027-01-15, or Jan 15, 2027");
        let spelling = spelling(text).ok_or_else(unread)?;
        let date = match spelling.week {
            Some(week) => self.day_of_week(week, spelling.weekday, usual).ok_or_else(|| {
                format!("\"{text}\" needs the course's first day: give --start, or write the date")
            })?,
            None => self.only_date(text, &spelling)?.ok_or_else(unread)?,
        };
        if !YEARS.contains(&date.year()) {
            return Err(format!("\"{text}\" would be in the year {}; write its year in full", date.year()));
        }
        self.near = date;
        Ok(date.to_datetime(spelling.time.filter(|&time| time != Time::midnight()).unwrap_or(usual)))
    }

    fn day_of_week(&self, week: i16, weekday: Option<usize>, usual: Time) -> Option<Date> {
        let first = self.reading.start?.checked_add((7 * i64::from(week - 1)).days()).ok()?;
        let days = match weekday {
            Some(weekday) => (7 + weekday - weekday_of(first)) % 7,
            None if usual == END_OF_DAY => 6,
            None => 0,
        };
        first.checked_add((days as i64).days()).ok()
    }

    fn only_date(&self, text: &str, spelling: &Spelling) -> Result<Option<Date>, String> {
        let mut dates: Vec<_> =
            spelling.meanings.iter().filter_map(|it| Some((self.date(*it)?, it.order))).collect();
        if let (Some(weekday), Some(&(first, _))) = (spelling.weekday, dates.first()) {
            dates.retain(|(date, _)| weekday_of(*date) == weekday);
            if dates.is_empty() {
                return Err(format!(
                    "\"{text}\" has the wrong weekday: it is {}",
                    first.strftime("%A, %B %-d, %Y")
                ));
            }
        }
        // An order that was asked for holds for every date, even one that makes no sense in it.
        if self.reading.order.is_some() || (self.order.is_some() && dates.len() > 1) {
            dates.retain(|(_, order)| order.is_none() || *order == self.order);
        }
        match dates[..] {
            [(one, _), (other, _)] => Err(format!(
                "the date \"{text}\" is ambiguous: it may be {} or {}; write it as {one} or {other}",
                one.strftime("%B %-d"),
                other.strftime("%B %-d"),
            )),
            _ => Ok(dates.first().map(|(date, _)| *date)),
        }
    }

    fn date(&self, Meaning { year, month, day, .. }: Meaning) -> Option<Date> {
        let years = year.map_or(self.near.year() - 1..=self.near.year() + 1, |year| year..=year);
        let dates = years.filter_map(|year| Date::new(year, month, day).ok());
        dates.min_by_key(|date| date.duration_since(self.near).abs())
    }
}

fn weekday_of(date: Date) -> usize {
    date.weekday().to_monday_zero_offset() as usize
}

/// `None` if it is no date at all.
fn spelling(text: &str) -> Option<Spelling> {
    let plain = deunicode::deunicode(text).to_lowercase().replace("a.m.", "am").replace("p.m.", "pm");
    let mut words = words(&plain);
    let mut spelling = Spelling { time: take_time(&mut words).ok()?, ..Spelling::default() };
    let (mut numbers, mut month, mut is_week) = (Vec::new(), None, false);
    for word in words {
        let starts = |name: &str| word.len() >= 3 && name.starts_with(word);
        if is_digits(word) {
            numbers.push(word);
        } else if let Some(place) = MONTHS.iter().position(|names| names.split(' ').any(starts)) {
            month = Some(place as i8 + 1);
        } else if let Some(place) = WEEKDAYS.into_iter().position(starts) {
            spelling.weekday = Some(place);
        } else if ["week", "wk"].contains(&word) {
            is_week = true;
        } else if !FILLERS.contains(&word) {
            return None;
        }
    }
    match numbers[..] {
        [week] if is_week && month.is_none() => {
            spelling.week = Some(week.parse().ok().filter(|week| (1..=MOST_WEEKS).contains(week))?);
        }
        _ if is_week => return None,
        _ => spelling.meanings = meanings(month, &numbers)?,
    }
    Some(spelling)
}

/// Runs of letters, and runs of digits with any colons between them.
fn words(text: &str) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::new(), text);
    while let Some(start) = rest.find(|it: char| it.is_ascii_alphanumeric()) {
        rest = &rest[start..];
        let is_number = rest.starts_with(|it: char| it.is_ascii_digit());
        let belongs =
            |it: char| if is_number { it.is_ascii_digit() || it == ':' } else { it.is_ascii_alphabetic() };
        let (word, after) = rest.split_at(rest.find(|it| !belongs(it)).unwrap_or(rest.len()));
        words.push(word.trim_end_matches(':'));
        rest = after;
    }
    words
}

/// Takes out "17:00", "5 pm" or "noon". It fails on a time that no clock shows.
fn take_time(words: &mut Vec<&str>) -> Result<Option<Time>, ()> {
    if let Some(at) = words.iter().position(|word| ["noon", "midnight"].contains(word)) {
        return Ok(Some(if words.remove(at) == "noon" {
            Time::constant(12, 0, 0, 0)
        } else {
            Time::midnight()
        }));
    }
    let is_half = |word: &&str| ["am", "pm"].contains(word);
    let before_half = || words.iter().position(is_half)?.checked_sub(1);
    let Some(at) = words.iter().position(|word| word.contains(':')).or_else(before_half) else {
        return Ok(None);
    };
    let mut parts = words.remove(at).split(':').map(|part| part.parse::<i8>().map_err(drop));
    let (hour, minute) = (parts.next().ok_or(())??, parts.next().unwrap_or(Ok(0))?);
    let hour = match words.get(at).copied() {
        Some("am" | "pm") if !(1..=12).contains(&hour) => return Err(()),
        Some("am") => hour % 12,
        Some("pm") => hour % 12 + 12,
        _ => hour,
    };
    // What follows the seconds: their fraction, and the half of the day or a Z for UTC.
    while words
        .get(at)
        .is_some_and(|word| ["am", "pm", "z"].contains(word) || word.bytes().all(|it| it == b'0'))
    {
        words.remove(at);
    }
    let time = Time::new(hour, minute, 0, 0).map_err(drop)?;
    Ok(Some(if (hour, minute) == (23, 59) { END_OF_DAY } else { time }))
}

fn meanings(month: Option<i8>, numbers: &[&str]) -> Option<Vec<Meaning>> {
    let year = |text: &str| match text.len() {
        2 => text.parse().ok().map(|year: i16| 2000 + year),
        4 => text.parse().ok(),
        _ => None,
    };
    let only =
        |year, month, day: &str| Some(vec![Meaning { year, month, day: day.parse().ok()?, order: None }]);
    let (first, second, year) = match (month, numbers) {
        (Some(month), [day]) => return only(None, month, day),
        (Some(month), [long, day]) if long.len() == 4 => return only(year(long), month, day),
        (Some(month), [day, last]) => return only(Some(year(last)?), month, day),
        (None, [long, month, day]) if long.len() == 4 => return only(year(long), month.parse().ok()?, day),
        (None, [packed]) if packed.len() == 8 => {
            return only(year(&packed[..4]), packed[4..6].parse().ok()?, &packed[6..]);
        }
        (None, [serial] | [serial, "0" | "00"]) if serial.len() == 5 => {
            let date = DAY_ZERO.checked_add(serial.parse::<i64>().ok()?.days()).ok()?;
            return only(Some(date.year()), date.month(), &date.day().to_string());
        }
        (None, [first, second]) => (first, second, None),
        (None, [first, second, last]) => (first, second, Some(year(last)?)),
        _ => return None,
    };
    let (first, second): (i8, i8) = (first.parse().ok()?, second.parse().ok()?);
    if first == second {
        return Some(vec![Meaning { year, month: first, day: first, order: None }]);
    }
    let both = [(first, second, DateOrder::MonthFirst), (second, first, DateOrder::DayFirst)];
    let possible = both.into_iter().filter(|(month, ..)| *month <= 12);
    Some(possible.map(|(month, day, order)| Meaning { year, month, day, order: Some(order) }).collect())
}
