//! Every `finding!` in the product's source, against every message in the catalog.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

type Names = BTreeSet<String>;

/// What a message reads: arguments, and other messages of its file.
#[derive(Default)]
struct Needs {
    arguments: Names,
    entries: Names,
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => drop(self.arguments.insert(id.name.into())),
            InlineExpression::MessageReference { id, .. } => drop(self.entries.insert(id.name.into())),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::TermReference { .. } | InlineExpression::FunctionReference { .. } => {
                panic!("the catalog has no terms or functions: {inline:?}")
            }
        }
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                self.add_pattern(&variant.value);
            }
        }
    }
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() && !path.ends_with("tests") {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|it| it == extension) {
            found.push(path);
        }
    }
    found
}

fn file_of(code: &str) -> &str {
    code.split_once('-').map_or("", |(file, _)| file)
}

fn messages() -> BTreeMap<String, Needs> {
    let mut messages = BTreeMap::new();
    for path in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("en"), "ftl") {
        let source = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            panic!("{}:{line}: {}", path.display(), errors[0])
        });
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let code = message.id.name;
            assert_eq!(path.file_stem().unwrap(), file_of(code), "`{code}` must begin with its file's name");
            let mut needs = Needs::default();
            needs.add_pattern(&message.value.unwrap());
            assert!(messages.insert(code.to_owned(), needs).is_none(), "`{code}` is written twice");
        }
    }
    messages
}

/// Adds the code and the argument names of each `finding!` among these tokens.
fn add_calls(tokens: TokenStream, calls: &mut Vec<(String, Names)>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        add_calls(group.stream(), calls);
        let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..place] else { continue };
        let inside: Vec<TokenTree> = group.stream().into_iter().collect();
        let Some(TokenTree::Literal(code)) = inside.first() else { continue };
        if name != "finding" || bang.as_char() != '!' {
            continue;
        }
        let is_comma = |token: &TokenTree| matches!(token, TokenTree::Punct(it) if it.as_char() == ',');
        let names = inside.split(is_comma).skip(1).filter_map(<[_]>::first).map(ToString::to_string);
        calls.push((code.to_string().trim_matches('"').into(), names.collect()));
    }
}

fn calls() -> Vec<(String, Names)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut calls = Vec::new();
    for path in ["firmware", "ui"].iter().flat_map(|folder| files(&root.join(folder), "rs")) {
        let source = fs::read_to_string(path).unwrap();
        if source.contains("finding!") {
            add_calls(source.parse().unwrap(), &mut calls);
        }
    }
    calls
}

/// The codes that the Slint screens ask `Words` for.
fn codes_on_screens() -> Names {
    let mut codes = Names::new();
    for path in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../ui/screens/slint"), "slint") {
        let source = fs::read_to_string(path).unwrap();
        codes.extend(source.split("Words.").skip(1).filter_map(|call| Some(call.split('"').nth(1)?.into())));
    }
    codes
}

/// The arguments that a message reads, with those of the messages that it refers to.
fn arguments_of(code: &str, messages: &BTreeMap<String, Needs>, used: &mut Names) -> Option<Names> {
    let needs = messages.get(code)?;
    used.insert(code.into());
    let mut arguments = needs.arguments.clone();
    for entry in &needs.entries {
        assert_eq!(file_of(entry), file_of(code), "`{code}` refers to `{entry}`, in another file");
        let inner = arguments_of(entry, messages, used);
        arguments.extend(inner.unwrap_or_else(|| panic!("`{code}` refers to `{entry}`, which is missing")));
    }
    Some(arguments)
}

#[test]
fn the_source_and_the_catalog_agree() {
    let messages = messages();
    let mut used = Names::new();
    let mut problems = Vec::new();
    for (code, given) in calls() {
        match arguments_of(&code, &messages, &mut used) {
            None => problems.push(format!("`{code}` has no message")),
            Some(read) if read != given => {
                problems.push(format!("`{code}` reads {read:?}, but is given {given:?}"));
            }
            Some(_) => {}
        }
    }
    for code in codes_on_screens() {
        let given = Names::from(["count", "of"].map(String::from));
        if !arguments_of(&code, &messages, &mut used).is_some_and(|read| read.is_subset(&given)) {
            problems.push(format!("a screen asks for `{code}`, which is missing or needs other arguments"));
        }
    }
    for code in messages.keys().filter(|&code| !used.contains(code)) {
        problems.push(format!("`{code}` is never used"));
    }
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}
