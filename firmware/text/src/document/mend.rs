//! Notes each misfit and mends the tree as the author most likely meant it, until the whole reads.
//! That is how one run finds every mistake in a file. A mended file is checked, but never played.

use serde::de::DeserializeOwned;

use super::reader::{Cause, Misfit};
use super::tree::{Mistake, Node, Shape};
use crate::suggest::{nearest, suggest};

const MOST_MENDS: usize = 400;

/// `skipped` holds the keys on lines that are already known to be bad.
pub fn read<T: DeserializeOwned>(
    root: &mut Node,
    skipped: &[String],
    mistakes: &mut Vec<Mistake>,
) -> Option<T> {
    for _ in 0..MOST_MENDS {
        match T::deserialize(&*root) {
            Ok(value) => return Some(value),
            Err(misfit) => mend(root, misfit, skipped, mistakes)?,
        }
    }
    mistakes.push((1, "there are too many mistakes to list; fix these, and check again".to_owned()));
    None
}

fn mend(root: &mut Node, misfit: Misfit, skipped: &[String], mistakes: &mut Vec<Mistake>) -> Option<()> {
    let Misfit { cause, mut trail } = misfit;
    // A blank has no children of its own, so the trail may end early.
    let mut node = &*root;
    let depth =
        trail.iter().take_while(|&&index| node.children.get(index).inspect(|it| node = it).is_some()).count();
    trail.truncate(depth);
    let node = descend(root, &trail);
    let Node { key, line, text, shape, .. } = node.clone();
    match cause {
        _ if shape == Shape::Blank => return give_up_on(root, &trail),
        Cause::MissingKey(missing) if node.child(missing).is_none() => {
            if !node.lost.iter().chain(skipped).any(|lost| lost == missing) {
                let table =
                    if key.is_empty() { "the top of the file".to_owned() } else { format!("`{key}` here") };
                mistakes.push((line, format!("`{missing}` is missing; add it to {table}")));
            }
            node.children.push(Node::blank(missing, line));
            return Some(());
        }
        Cause::UnknownKey(keys) => {
            let (&index, above) = trail.split_last()?;
            let table = descend(root, above);
            let unused = Vec::from_iter(keys.iter().copied().filter(|key| table.child(key).is_none()));
            let meant = nearest(&key, unused.iter().copied());
            let advice = match meant {
                Some(_) => suggest(&key, unused),
                None => {
                    format!("take it out, or move it to its own table. The keys here are {}", keys.join(", "))
                }
            };
            mistakes.push((line, format!("unknown key `{key}`; {advice}")));
            match meant {
                Some(meant) => table.children[index].key = meant.to_owned(),
                None => {
                    table.children.remove(index);
                }
            }
            return Some(());
        }
        Cause::UnknownWord(words) => {
            mistakes.push((
                line,
                format!("`{key}` cannot be `{text}`; {}", suggest(&text, words.iter().copied())),
            ));
            if let Some(meant) = nearest(&text, words.iter().copied()) {
                node.text = meant.to_owned();
                return Some(());
            }
        }
        _ if node.is_mended() => {}
        Cause::Needs(what) => {
            let found = match shape {
                Shape::List => format!("a list of {}", node.children.len()),
                Shape::Table => "a table".to_owned(),
                _ => format!("`{text}`"),
            };
            mistakes.push((line, format!("`{key}` cannot be {found}; write {what}")));
        }
        Cause::MissingKey(missing) => mistakes.push((line, format!("`{missing}` is missing; add it"))),
        Cause::Other(cause) => mistakes.push((line, cause)),
    }
    give_up_on(root, &trail)
}

fn descend<'a>(root: &'a mut Node, trail: &[usize]) -> &'a mut Node {
    trail.iter().fold(root, |node, &index| &mut node.children[index])
}

/// Takes a value out. If its table could not do without it, even as a blank, the table goes too.
fn give_up_on(root: &mut Node, trail: &[usize]) -> Option<()> {
    let (&index, above) = trail.split_last()?;
    let parent = descend(root, above);
    let child = parent.children.remove(index);
    if child.shape == Shape::Blank && parent.shape == Shape::Table {
        return give_up_on(root, above);
    }
    parent.lost.push(child.key);
    Some(())
}
