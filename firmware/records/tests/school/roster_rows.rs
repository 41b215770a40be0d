//! Which rows of a class list are students. A student is written `id|given|family`, and then any sections.

use crate::records::roster::{self, Cause, SkipReason};
use crate::rosters::{refusal, students};

fn skipped(text: &str) -> Vec<(usize, SkipReason)> {
    let roster = roster::read("class.csv", text.as_bytes()).unwrap();
    roster.skipped.iter().map(|it| (it.place.row, it.reason)).collect()
}

#[test]
fn a_student_may_be_called_like_a_heading() {
    let text = "ID,Name\n11,Spring Page\n12,Fall\n13,Given\n14,Ann Roster\n15,Date\n16,Count Room\nTotal,6\n";
    let expected = ["11|Spring|Page", "12|Fall|", "13|Given|", "14|Ann|Roster", "15|Date|", "16|Count|Room"];
    assert_eq!(students(text), expected);
    assert_eq!(skipped(text), [(8, SkipReason::Caption)]);
    assert_eq!(students("Fall Semester\nSpring Page\nFall\nPage 2\n"), ["|Spring|Page", "|Fall|"]);
}

#[test]
fn google_classroom_has_rows_of_dates_and_points() {
    let text = "Last Name,First Name,Email Address,Splices\nDate,,,Oct 4\nPoints,,,20\nClass average,,,18\n\
                Date,Ken,kd@x.example,18\n";
    assert_eq!(students(text), ["kd@x.example|Ken|Date"]);
    assert_eq!(skipped(text), [2, 3, 4].map(|row| (row, SkipReason::Caption)));
}

#[test]
fn brightspace_marks_its_ids_and_may_have_no_names() {
    let named =
        "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#0042,#tvega,Vega,Tomás,#\n";
    assert_eq!(students(named), ["0042|Tomás|Vega"]);
    let bare =
        "Username,Quiz Points Grade <Numeric MaxPoints:5>,End-of-Line Indicator\n#zoe.b,4,#\n#tvega,,#\n";
    assert_eq!(students(bare), ["zoe.b||", "tvega||"]);
}

#[test]
fn a_registrars_list_has_details_first_years_for_classes_and_the_withdrawn() {
    let text = "Course Information,,,\nCourse Title,Motor Controls - ELT 210 02,CRN,40511\nStatus,Active,,\n,,,\n\
                Student Name,ID,Registration Status,Class\n\"Brandt, Zoë M.\",800017,**Web Registered**,Freshman\n\
                \"Old, Gus\",800018,Withdrawn,Senior\n\"Vega, Tomás\",800019,Registered,Sophomore\n";
    assert_eq!(students(text), ["800017|Zoë M.|Brandt", "800019|Tomás|Vega"]);
    assert_eq!(skipped(text).pop(), Some((7, SkipReason::NotEnrolled)));
    let course = roster::read("x", text.as_bytes()).unwrap().course;
    assert_eq!(course.as_deref(), Some("Motor Controls - ELT 210 02"));
    assert_eq!(students("Name,Class\nAl Poe,2nd year\nBo Fox,JR\n"), ["|Al|Poe", "|Bo|Fox"]);
    assert_eq!(students("Name,Class\nAl Poe,Wiring 2\n"), ["|Al|Poe|Wiring 2"]);
}

#[test]
fn only_a_status_that_is_about_enrollment_leaves_a_student_out() {
    for status in
        ["W", "Withdrawn - no refund", "Drop/Delete", "Course Withdrawal", "Wait Listed", "Not enrolled"]
    {
        assert_eq!(students(format!("Name,Status\nAl Poe,\nBo Fox,{status}\n")), ["|Al|Poe"], "{status}");
    }
    let text = "Name,Aid status,Current Status\nAl Poe,Inactive,\nBo Fox,No,Withdrawn\n";
    assert_eq!(students(text), ["|Al|Poe"]);
}

#[test]
fn a_list_may_have_ids_and_no_names() {
    for text in [
        "Student ID\nT200\n0042\n",
        "T200\n0042\n",
        "Motors, period 3\n\nID;Program\nT200;Motor Repair\n0042;Motor Repair\nTotal;2\n",
        "ID,Name\nT200,\n0042,\n",
    ] {
        assert_eq!(students(text), ["T200||", "0042||"], "{text}");
    }
    assert_eq!(students("Email,Section\nzb@x.example,Days\n"), ["zb@x.example|||Days"]);
    assert_eq!(students("Sid\nCher\n"), ["|Sid|", "|Cher|"]);
    assert_eq!(refusal("Al Poe\nT200\n"), (Some(2), Cause::NoName("T200".into())));
}

#[test]
fn stray_quotes_that_take_in_students_are_refused_with_the_rows() {
    for text in [
        "id,name,notes\nT1,Al Poe,\nT2,Bo Fox,\"left-handed\nT3,Cy Orr,\nT4,Di Wu,has the 8\"\nT5,Ed Ng,\n",
        "name;notes\nAl Poe;\nBo Fox;\"left-handed\nCy Orr;\nDi Wu;has the 8\"\nEd Ng;\n",
        "name,id\nAl Poe,T1\n\"Bo Fox,T2\nCy Orr,T3\n\"Wu, Di\",T4\n",
        "Al Poe\r\nEd Ng\r\n\"Bo Fox\r\nCy Orr\r\nDi Wu\"\r\n",
    ] {
        let error = roster::read("class.csv", text.as_bytes()).unwrap_err().to_string();
        let expected = "class.csv, row 3: a quotation mark opens a cell that takes in rows 4 to 5";
        assert!(error.starts_with(expected), "{text}: {error}");
    }
    assert_eq!(
        refusal("id,name,\"notes\nT1,Al Poe,8\"\nT2,Bo Fox,\n").1,
        Cause::RowsInQuotes { first: 2, last: 2 }
    );
    assert_eq!(refusal("id,name,notes\n\nT1,Al Poe,\"late\n"), (Some(3), Cause::UnclosedQuote));
}

#[test]
fn a_cell_may_run_over_several_lines() {
    let text = "\"Student\nID\",Name,Address\nT1,Al Poe,\"12 Elm St\nSalem, OR, 97301\"\nT2,\"Bo\nFox\",6\" pipe\n\
                Total,2,\n";
    assert_eq!(students(text), ["T1|Al|Poe", "T2|Bo|Fox"]);
    assert_eq!(skipped(text), [(7, SkipReason::Caption)]);
}
