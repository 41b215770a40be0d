//! One class list after another: who is the same student, and who is not.

use crate::fixtures::*;
use crate::records::*;

fn import(store: &mut Store, text: &str, section: Option<&str>) -> Result<Enrollment, String> {
    let roster = roster::read("class.csv", text.as_bytes()).unwrap();
    store.enroll(&roster.students, section).map_err(|error| error.to_string())
}

fn counts(store: &mut Store, text: &str) -> (usize, usize, usize) {
    let report = import(store, text, None).unwrap();
    (report.added, report.updated, report.unchanged)
}

/// Each student as `id|name|attempts`.
fn class(store: &Store) -> Vec<String> {
    let roll = store.roll();
    let attempts = |student: &Profile| roll.attempts().filter(|it| it.student == student.student()).count();
    roll.class(None).iter().map(|it| format!("{}|{}|{}", it.school_id, it.name(), attempts(it))).collect()
}

fn played(roster: &str, given: &str) -> Store {
    let mut store = store(roster);
    play(&mut store, given, body("cb-01", &[900], 1), NOON);
    store
}

fn end_term(store: &mut Store) {
    store.edit(Edit::EndTerm { name: "Fall".into() }).unwrap();
}

#[test]
fn a_second_class_never_takes_the_place_of_the_first() {
    let mut store = played("ID,Name\n1,Zoë Brandt\n2,Tomás Vega\n7001,王 小明\n", "Zoë");
    let before = class(&store);
    let refusal = import(&mut store, "ID,Name\n3,Cy Orr\n1,Al Poe\n", Some("PM")).unwrap_err();
    assert!(refusal.starts_with("the id 1 is Zoë Brandt's in this lab, and the file gives it to Al Poe"));
    for rows in
        ["1,Zoë Poe", "1,Al Brandt", "1,Zoë Poe\n2,Al Vega", "01,Al Poe\n2,Tomás Vega", "7001,汪 晓明"]
    {
        assert!(import(&mut store, &format!("ID,Name\n{rows}"), None).is_err(), "{rows}");
    }
    assert_eq!(class(&store), before);
}

#[test]
fn a_mended_or_changed_name_is_the_same_student() {
    for name in
        ["ZOE BRANDT", "Zoë Brand", "Zoey Brandt", "Zoë M. Brandt", "Brandt Zoë", "Zoë Brandt-Ito", "Zoë Ito"]
    {
        let mut store = played("ID,Name\nT200,Zoë Brandt\n", "Zoë");
        assert_eq!(counts(&mut store, &format!("ID,Name\nT200,{name}\n")), (0, 1, 0), "{name}");
        assert_eq!(class(&store), [format!("T200|{name}|1")]);
    }
    let report = import(&mut store(CLASS), "id,name\nT20,Max Brandt\n0042,Tomás Vega\n", None).unwrap();
    assert_eq!(report.renamed, [("Zoë Brandt".to_owned(), "Max Brandt".to_owned())]);
    let mut store = store("ID,Name,Email\n1,Zoë Brandt,zb@x.example\n");
    assert_eq!(counts(&mut store, "ID,Name,Email\n1,Max Ito,zb@x.example\n"), (0, 1, 0));
}

#[test]
fn an_id_from_an_earlier_term_may_be_given_to_someone_else() {
    let mut store = played("ID,Name\n1,Zoë Brandt\n", "Zoë");
    end_term(&mut store);
    assert_eq!(counts(&mut store, "ID,Name\n1,Al Poe\n"), (1, 0, 0));
    assert_eq!(counts(&mut store, "ID,Name\n1,Al Poe\n"), (0, 0, 1));
    assert_eq!(class(&store), ["1|Al Poe|0"]);
}

#[test]
fn a_student_who_came_by_name_takes_an_id_and_is_known_by_it_from_then_on() {
    let mut store = played("Zoe Brandt\nTomás Vega\n", "Zoe");
    assert_eq!(counts(&mut store, CLASS), (0, 2, 0));
    assert_eq!(counts(&mut store, CLASS), (0, 0, 2));
    assert_eq!(counts(&mut store, "Zoë Brandt\nTomás Vega\n"), (0, 0, 2));
    assert_eq!(class(&store), ["T20|Zoë Brandt|1", "0042|Tomás Vega|0"]);
    end_term(&mut store);
    assert_eq!(counts(&mut store, "id,name\nt20,Zoey Brandt\n"), (1, 0, 0));
    assert_eq!(class(&store), ["t20|Zoey Brandt|1"]);
}

#[test]
fn a_name_alone_is_not_given_to_one_of_two_namesakes_or_to_another_class() {
    let mut store = played("Name,Section\nAl Poe,AM\nBo Fox,AM\nCy Orr,AM\n", "Al");
    let report = import(&mut store, "ID,Name\n1,Al Poe\n2,Al Poe\n", None).unwrap();
    assert_eq!((report.added, report.namesakes.len()), (2, 2));
    assert_eq!(import(&mut store, "ID,Name\n3,Bo Fox\n4,Di Wu\n", Some("PM")).unwrap().added, 2);
    // The same names under the school's own name for the section are the same class.
    let mut store = played("Name,Section\nZoë Brandt,AM\nTomás Vega,AM\n", "Zoë");
    assert_eq!(import(&mut store, CLASS, Some("ELT 101")).unwrap().updated, 2);
}

#[test]
fn a_student_is_the_same_under_another_of_their_ids() {
    let moodle =
        |id: &str| format!("First name,Surname,ID number,Email address\nZoë,Brandt,{id},zb@x.example\n");
    let mut store = played(&moodle(""), "Zoë");
    assert_eq!(counts(&mut store, &moodle("T20")), (0, 1, 0));
    assert_eq!(counts(&mut store, "Name,Email\nZoë Brandt,zb@x.example\n"), (0, 0, 1));
    assert_eq!(class(&store), ["T20|Zoë Brandt|1"]);
}

#[test]
fn an_id_that_was_stored_with_brightspaces_mark_is_the_same_without_it() {
    let mut store = Store::open(board::flash::FakeFlash::default());
    let row = RosterRow { given: "Al".into(), school_id: "#0042".into(), ..RosterRow::default() };
    store.enroll(&[row], None).unwrap();
    assert_eq!(counts(&mut store, "OrgDefinedId,Name\n#0042,Al\n"), (0, 1, 0));
    assert_eq!(class(&store), ["0042|Al|0"]);
}

#[test]
fn a_list_of_ids_alone_takes_away_no_name_and_a_later_list_adds_them() {
    let mut store = store("ID\nT20\n0042\n");
    assert_eq!(class(&store), ["0042|0042|0", "T20|T20|0"]);
    assert_eq!(counts(&mut store, CLASS), (0, 2, 0));
    assert_eq!(counts(&mut store, "ID\nT20\n0042\n"), (0, 0, 2));
    assert_eq!(class(&store), ["T20|Zoë Brandt|0", "0042|Tomás Vega|0"]);
}

#[test]
fn a_section_is_the_same_in_any_letter_case() {
    let mut store = store("ID,Name,Section\n1,Al Poe,Días\n2,Bo Fox,DÍAS\n");
    import(&mut store, "ID,Name\n3,Cy Orr\n", Some("días")).unwrap();
    store.add_student("Di", "Wu", Some("dÍas")).unwrap();
    let roll = store.roll();
    assert_eq!(roll.sections(), ["Días"]);
    assert_eq!(roll.class(Some("DíAS")).len(), 4);
    assert!(roll.class(None).iter().all(|student| student.sections == ["Días"]));
}

#[test]
fn a_badge_that_signs_in_someone_else_is_refused() {
    let mut store = store("ID,Name,Badge\n101,Al Poe,77\n102,Bo Fox,88\n");
    let holder = |store: &Store, code| store.roll().by_badge(code).unwrap().given;
    for badge in ["77", "0077", "101"] {
        let refusal = import(&mut store, &format!("ID,Name,Badge\n103,Cy Orr,{badge}\n"), None).unwrap_err();
        assert!(refusal.starts_with("the badge that the file gives to Cy Orr signs in Al Poe"), "{refusal}");
    }
    assert!(import(&mut store, "ID,Name\n77,Cy Orr\n", None).is_err());
    assert_eq!(holder(&store, "77"), "Al");
    assert_eq!(counts(&mut store, "ID,Name,Badge\n101,Al Poe,88\n102,Bo Fox,77\n"), (0, 2, 0));

    end_term(&mut store);
    enroll(&mut store, "ID,Name,Badge\n103,Cy Orr,88\n");
    enroll(&mut store, "ID,Name\n101,Al Poe\n102,Bo Fox\n");
    assert_eq!([holder(&store, "88"), holder(&store, "77")], ["Cy", "Bo"]);
}

#[test]
fn an_erased_student_comes_back_with_a_clean_record_and_the_same_id_on_every_kiosk() {
    for roster in [CLASS, "Zoë Brandt\nTomás Vega\n"] {
        let [first, second] = [(); 2].map(|()| {
            let mut store = played(roster, "Zoë");
            let mut ids = vec![id(&store.roll(), "Zoë")];
            for _ in 0..2 {
                store.edit(Edit::Erase(id(&store.roll(), "Zoë"))).unwrap();
                let report = import(&mut store, roster, None).unwrap();
                assert_eq!((report.added, report.returned), (1, vec!["Zoë Brandt".to_owned()]));
                assert_eq!(
                    import(&mut store, roster, None),
                    Ok(Enrollment { unchanged: 2, ..Default::default() })
                );
                assert!(class(&store)[0].ends_with("|Zoë Brandt|0"));
                ids.push(id(&store.roll(), "Zoë"));
            }
            ids
        });
        assert_eq!(first, second);
        assert!(first[0] != first[1] && first[1] != first[2]);
    }
}

#[test]
fn names_in_any_script_are_kept_as_written_and_found_by_name_or_id() {
    let names = [
        ("小明", "李"),
        ("晓明", "黎"),
        ("ليلى", "حداد"),
        ("서연", "박"),
        ("अनिल", "वर्मा"),
        ("Noʻeau", "Ōno"),
    ];
    let rows =
        names.iter().zip(1..).map(|((given, family), number)| format!("K{number}0,{given},{family}\n"));
    let roll = store(&format!("ID,First,Last\n{}", String::from_iter(rows))).roll();
    for ((given, family), number) in names.into_iter().zip(1..) {
        let name = format!("{given} {family}");
        assert!(roll.search(family).iter().any(|it| it.name() == name), "{name}");
        assert_eq!(Vec::from_iter(roll.search(&format!("k{number}")).iter().map(Profile::name)), [name]);
    }
}
