//! How a finding reads, and how it is stored.

use tradebench_words::{Finding, all_of, in_turn, listed, one_of};

#[test]
fn lists_read_as_english_with_no_hidden_marks() {
    assert_eq!(all_of(["hot", "neutral", "ground"]).to_string(), "hot, neutral and ground");
    assert_eq!(one_of([12, 14]).to_string(), "12 or 14");
    assert_eq!(listed(["hot"]).to_string(), "hot");
    assert_eq!(listed([""; 0]).to_string(), "");
    assert_eq!(
        in_turn([Finding::written("Stop."), Finding::written("{ $go }")]).to_string(),
        "Stop. { $go }"
    );
}

#[test]
fn a_code_with_no_message_reads_as_itself() {
    for code in ["join-unheard-of", "unheard-of", "unheard", ""] {
        assert_eq!(Finding { code, arguments: Vec::new() }.to_string(), code);
    }
}

#[test]
fn stored_arguments_keep_their_kinds_and_their_nesting() {
    let stored = all_of([one_of([12, 14]), Finding::written("bare")]).flat_arguments();
    let stored: Vec<_> = stored.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let expected = [
        "first:finding=join-or",
        "first.first:number=12",
        "first.second:number=14",
        "second:finding=join-written",
        "second.text=bare",
    ];
    assert_eq!(stored, expected);
}
