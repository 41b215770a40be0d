//! Findings in another language, and what is said of a translation that has fallen behind.

use std::sync::Arc;

use tradebench_words::{
    Argument, Finding, Language, as_phrase, finding, in_english, in_language, review, stored_sentence,
    translated,
};

const PHRASES: [(&str, &str); 4] =
    [("Hall light", "Luz del pasillo"), ("Sink GFCI", "GFCI del lavabo"), ("yes", "sí"), ("Fan", "Abanico")];

fn in_spanish<T>(files: &[(&str, &str)], work: impl FnOnce() -> T) -> T {
    let messages = Vec::from_iter(files.iter().map(|&(name, source)| (name.to_owned(), source.to_owned())));
    let phrases = PHRASES.map(|(english, own)| (english.to_owned(), own.to_owned()));
    in_language(Some(Arc::new(Language::new("es", &messages, Arc::new(phrases.into())))), work)
}

#[test]
fn a_missing_stale_or_gapped_message_shows_the_english() {
    let keys = "# key-next = Next\nkey-next = Siguiente\n\n# key-back = Go back\nkey-back = Atrás\n\
                key-done = Listo, { $name }\nkey-close = Cerrar";
    let all = [finding!("key-next"), finding!("key-back"), finding!("key-done"), finding!("key-pause")];
    in_spanish(&[("key", keys)], || {
        assert_eq!(all.each_ref().map(Finding::to_string), ["Siguiente", "Back", "Done", "Pause"]);
        assert_eq!(finding!("key-close").to_string(), "Cerrar");
        assert_eq!(in_english(|| all[0].to_string()), "Next");
    });
    assert_eq!(all[0].to_string(), "Next");
}

#[test]
fn a_later_file_takes_the_place_of_an_earlier_one_message_by_message() {
    let files = [("key", "key-next = Siguiente\nkey-back = Atrás"), ("key", "key-back = Volver")];
    let words = in_spanish(&files, || [finding!("key-next"), finding!("key-back")].map(|it| it.to_string()));
    assert_eq!(words, ["Siguiente", "Volver"]);
}

#[test]
fn an_authors_words_are_translated_but_keys_and_typed_names_are_not() {
    let placed = "fault-placed = { $on_wire ->\n  [yes] { $kind }, { $place }\n *[no] en { $place }\n }";
    in_spanish(&[("fault", placed)], || {
        let kind = Argument::Verbatim("Fan".into());
        let fault = finding!("fault-placed", on_wire = true, kind, place = "Hall light HOT");
        assert_eq!(fault.to_string(), "Fan, Luz del pasillo HOT");
        let inside = ["hall light", "sink GFCI", "Porch light", "", "Ω"].map(translated);
        assert_eq!(inside, ["luz del pasillo", "GFCI del lavabo", "Porch light", "", "Ω"]);
    });
}

#[test]
fn a_review_names_the_line_of_each_fault_and_each_stale_message() {
    let keys = "# key-back = Go back\nkey-back = Atrás\nkey-gone = Ido\nkey-done = { $name }\n\
                key-done = Listo\nkey-next = {\n";
    let review = review("key", keys);
    assert_eq!(Vec::from_iter(review.stale.iter().map(|it| it.0)), [2, 3]);
    assert!(review.stale[0].1.contains("the English is now `key-back = Back`"));
    let causes = Vec::from_iter(review.faults.iter().map(|(line, cause)| format!("{line}: {cause}")));
    assert!(causes[0].contains("not a Fluent message"), "{causes:?}");
    assert!(causes[1].starts_with("4: `key-done` is given no `$name`"), "{causes:?}");
    assert!(causes[2].starts_with("5: `key-done` is given twice"), "{causes:?}");
}

#[test]
fn a_generated_phrase_is_english_and_can_be_translated() {
    let keys = "# key-next = Next\nkey-next = Siguiente";
    in_spanish(&[("key", keys)], || {
        let phrase = as_phrase(finding!("key-next"));
        assert_eq!((phrase.as_str(), translated(&phrase).as_str()), ("Next", "Siguiente"));
        // Its English is its own argument.
        assert_eq!(translated(as_phrase(Finding::written("Porch"))), "Porch");
    });
}

#[test]
fn a_stored_finding_is_put_into_words_again() {
    let page = finding!("sheet-page", page = 1, pages = 2);
    let stored = finding!("join-comma", first = "Fan", second = page).flat_arguments();
    in_spanish(&[], || assert_eq!(stored_sentence("join-comma", &stored), "Abanico, Page 1 of 2"));
}
