//! What a role, a status or a year of study says of the person in its row.

use super::cell::{is_digits, key};

/// Parts of the roles that are not students'. Any other role, such as "apprentice", is a student's.
const STAFF: &str = "admin aide assistant builder counselor creator designer faculty grader guardian \
                     instructor lecturer manager observer parent principal proctor professor relative staff \
                     teacher trainer tutor";
/// Parts of a status, as in "Withdrawn - no refund" or "Web Drop".
const LEFT: &str = "cancel deleted deregistered disabled drop inactive notenrolled notregistered suspended \
                    transferredout unavailable unenrol unregistered waitlist withdr";
/// Whole statuses: registrars' codes, and the answer to "Active" or "Enrolled".
const LEFT_CODES: &str = "d dd dw false left n no w wd wl";
const YEARS: &str = "freshman freshmen sophomore junior senior graduate undergraduate postgraduate \
                     unclassified fr so jr sr gr";
const ORDINALS: &str = "1 2 3 4 5 1st 2nd 3rd 4th 5th first second third fourth fifth";

pub fn is_staff(role: &str) -> bool {
    let role = key(role);
    ["ta", "taenrollment", "guest"].contains(&role.as_str())
        || (STAFF.split(' ').any(|staff| role.contains(staff)) && !role.contains("student"))
}

/// For a column that is known to be about enrollment.
pub fn is_gone(status: &str) -> bool {
    let status = key(status);
    LEFT.split(' ').any(|left| status.contains(left)) || LEFT_CODES.split(' ').any(|code| status == code)
}

/// For a sheet's name or any other column, in which "No" or "Inactive" may be about anything.
pub fn says_withdrawn(text: &str) -> bool {
    ["withdrawn", "withdrew", "dropped"].contains(&key(text).as_str())
}

/// "Dropped" is a list of those who left, but "Voltage Drop" and "W" are classes.
pub fn is_sheet_of_the_gone(name: &str) -> bool {
    let name = key(name);
    let name = name.trim_end_matches("students");
    says_withdrawn(name)
        || ["deleted", "drop", "drops", "inactive", "waitlist", "withdrawals"].contains(&name)
}

/// Such as "Sophomore", "2nd year" or "Class of 2028".
pub fn is_year_of_study(text: &str) -> bool {
    let text = key(text);
    let ordinal = text.strip_suffix("year").or(text.strip_prefix("year"));
    let year = text.trim_start_matches("classof");
    YEARS.split(' ').any(|known| text == known)
        || ORDINALS.split(' ').any(|known| ordinal == Some(known))
        || (year.len() == 4 && is_digits(year) && ("2020".."2060").contains(&year))
}
