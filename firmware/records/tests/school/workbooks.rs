//! Class lists as .xlsx or in a zip. `classes.xlsx` was written by openpyxl, and the rest are put together here.

use std::io::{Cursor, Write};

use crate::records::roster::{self, Cause};
use crate::rosters::{refusal, students};

const STORED: u16 = 0;
const DEFLATED: u16 = 8;

fn zip(files: &[(&str, u16, &[u8])]) -> Vec<u8> {
    let (mut zip, mut directory) = (Vec::new(), Vec::new());
    for (name, method, data) in files {
        let size = (data.len() as u32).to_le_bytes();
        let crc = crc32fast::hash(data).to_le_bytes();
        let facts: [&[u8]; 8] = [
            &[20, 0, 0, 0],
            &method.to_le_bytes(),
            &[0, 0, 33, 0],
            &crc,
            &size,
            &size,
            &[name.len() as u8, 0],
            &[0, 0],
        ];
        let (facts, offset) = (facts.concat(), (zip.len() as u32).to_le_bytes());
        directory.extend([b"PK\x01\x02\x14\0", &facts[..], &[0; 10], &offset, name.as_bytes()].concat());
        zip.extend([b"PK\x03\x04", &facts[..], name.as_bytes(), data].concat());
    }
    let count = [files.len() as u8, 0];
    let [size, offset] = [directory.len(), zip.len()].map(|it| (it as u32).to_le_bytes());
    [&zip[..], &directory, b"PK\x05\x06\0\0\0\0", &count, &count, &size, &offset, &[0, 0]].concat()
}

fn workbook(rows: &str, strings: (u16, &[u8])) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    zip(&[
        ("_rels/.rels", STORED, link("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/_rels/workbook.xml.rels", STORED, link("worksheet", "worksheets/a.xml").as_bytes()),
        ("xl/workbook.xml", STORED, br#"<workbook><sheets><sheet name="Lab" r:id="a"/></sheets></workbook>"#),
        (
            "xl/worksheets/a.xml",
            STORED,
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes(),
        ),
        ("xl/sharedStrings.xml", strings.0, strings.1),
    ])
}

/// Titles, then Al Poe with this for an id, then `more`.
fn al_poe(id: &str, more: &str) -> Vec<u8> {
    let text = |index: u8| format!(r#"<c t="s"><v>{index}</v></c>"#);
    let rows = format!("<row>{}{}</row><row>{}{id}</row>{more}", text(0), text(1), text(2));
    workbook(&rows, (STORED, b"<sst><si><t>Name</t></si><si><t>ID</t></si><si><t>Al Poe</t></si></sst>"))
}

#[test]
fn each_visible_sheet_with_titles_is_a_class_and_numbers_read_as_shown() {
    let bytes = include_bytes!("classes.xlsx");
    assert_eq!(
        students(bytes),
        [
            "20417|Zoë|Brandt|Morning",
            "00318|Tomás|Vega|Morning",
            "00042|Linh|Phạm|Morning",
            "123456789012|Ruth|Achebe|Evening"
        ]
    );
    assert_eq!(roster::read("x", bytes).unwrap().students[0].badge, "4000123456");
}

#[test]
fn an_id_that_excel_has_spoiled_is_refused() {
    for id in [
        "<c><v>1234567890123450000</v></c>",
        r#"<c t="e"><v>#N/A</v></c>"#,
        r#"<c t="d"><v>2027-03-01</v></c>"#,
    ] {
        let error = roster::read("class.xlsx", &al_poe(id, "")).unwrap_err().to_string();
        assert!(error.starts_with("class.xlsx, sheet \"Lab\", row 2: a spreadsheet has turned"), "{error}");
    }
}

#[test]
fn a_stray_value_in_the_last_row_is_harmless_but_one_past_the_last_column_is_refused() {
    let low = r#"<row r="1048576"><c r="ZZ1048576"><v>1</v></c></row>"#;
    assert_eq!(students(al_poe("<c><v>7</v></c>", low)), ["7|Al|Poe"]);
    let wide = al_poe("<c><v>7</v></c>", r#"<row r="3"><c r="XFD3"><v>1</v></c></row>"#);
    let error = roster::read("class.xlsx", &wide).unwrap_err();
    assert_eq!(error.to_string(), "class.xlsx, sheet \"Lab\", row 3: there are more than 1000 columns");
}

#[test]
fn a_sheet_with_too_many_rows_is_refused() {
    let rows = "<row><c><v>1</v></c></row>".repeat(19_999);
    assert_eq!(refusal(al_poe("<c><v>7</v></c>", &rows)), (Some(20_001), Cause::TooManyRows));
}

#[test]
fn a_small_file_that_unpacks_to_a_huge_one_is_refused_whatever_size_it_declares() {
    // One block of fixed codes: a space, and then "258 more of the same" over and over.
    let bits = format!("110{}{}0000000", "01010000", "1100010100000".repeat(140_000));
    let byte = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | (bit - b'0'));
    let spaces: Vec<u8> = bits.as_bytes().chunks(8).map(byte).collect();
    assert!(matches!(refusal(workbook("", (DEFLATED, &spaces))).1, Cause::ZipTooLarge | Cause::BadZip(_)));

    let mut honest = zip::ZipWriter::new(Cursor::new(Vec::new()));
    honest.start_file("users.csv", zip::write::SimpleFileOptions::default()).unwrap();
    honest.write_all(&vec![b' '; (32 << 20) + 1]).unwrap();
    assert_eq!(refusal(honest.finish().unwrap().into_inner()).1, Cause::ZipTooLarge);
}

#[test]
fn a_zip_that_is_no_workbook_is_refused() {
    assert!(matches!(refusal(zip(&[("notes.txt", STORED, b"hello")])).1, Cause::BadZip(_)));
    assert!(matches!(refusal(&include_bytes!("classes.xlsx")[..2000]).1, Cause::BadZip(_)));
}

const USERS: &str = "sourcedId,status,dateLastModified,enabledUser,username,givenName,familyName,identifier,password\n\
                     u1,,,true,zb,Zoë,Brandt,T20,hunter2\nu2,,,true,ah,Al,Harlan,,\nu3,,,true,rb,Rita,Brandt,,\n\
                     u4,,,true,tv,Tomás,Vega,0042,\nu5,,,true,go,Gus,Old,T9,\n";
const ROLES: &str = "sourcedId,status,userSourcedId,roleType,role\nr1,,u1,primary,student\nr2,,u2,primary,teacher\n\
                     r3,,u3,primary,guardian\nr4,,u4,secondary,aide\nr5,,u4,primary,student\n\
                     r6,tobedeleted,u5,primary,student\n";

#[test]
fn oneroster_1_2_takes_its_roles_from_the_zip() {
    let bytes = zip(&[
        ("sis/manifest.csv", STORED, b"propertyName,value\n"),
        ("sis/roles.csv", STORED, ROLES.as_bytes()),
        ("sis/Users.csv", STORED, USERS.as_bytes()),
        ("__MACOSX/sis/._Users.csv", STORED, b"\0\x05"),
    ]);
    assert_eq!(students(&bytes), ["T20|Zoë|Brandt", "0042|Tomás|Vega"]);
    let roster = roster::read("sis.zip", &bytes).unwrap();
    assert_eq!(Vec::from_iter(roster.skipped.iter().map(|it| it.place.row)), [3, 4, 6]);
    assert!(!format!("{roster:?}").contains("hunter2"));
}

#[test]
fn oneroster_1_2_without_its_roles_is_refused() {
    for bytes in [USERS.as_bytes().to_vec(), zip(&[("users.csv", STORED, USERS.as_bytes())])] {
        let error = roster::read("x", &bytes).unwrap_err().to_string();
        assert!(error.contains("row 1: OneRoster 1.2 keeps the roles in roles.csv"), "{error}");
    }
    let bytes = zip(&[("users.csv", STORED, USERS.as_bytes()), ("roles.csv", STORED, b"sourcedId,role\n")]);
    let error = roster::read("sis.zip", &bytes).unwrap_err().to_string();
    assert_eq!(error, "sis.zip, roles.csv, row 1: no column is titled \"userSourcedId\"");
}

#[test]
fn oneroster_1_1_needs_only_its_users() {
    let users =
        "sourcedId,enabledUser,role,givenName,familyName\nu1,true,student,Al,Poe\nu2,true,teacher,Bo,Fox\n";
    assert_eq!(students(zip(&[("users.csv", STORED, users.as_bytes())])), ["u1|Al|Poe"]);
}
