//! The SVG pictures of a pack, and the shared parts that they are built from.

mod guard;
mod markup;
mod numbers;
mod outline;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use guard::ArtProblem;

use crate::keyword::identifier;
use text::suggest::nearest;

identifier! {
    /// A picture's path below the art folder, without `.svg`.
    ArtName
}

const MOST_PARTS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ArtLibrary {
    pub(crate) files: BTreeMap<ArtName, Arc<str>>,
}

impl ArtLibrary {
    pub fn names(&self) -> impl Iterator<Item = &ArtName> {
        self.files.keys()
    }

    pub(crate) fn picture(&self, name: &ArtName) -> Result<&str, String> {
        self.files.get(name).map(Arc::as_ref).ok_or_else(|| {
            let names = || self.names().map(ArtName::as_str);
            let last = |name: &str| name.rsplit(['/', '\\']).next().unwrap_or_default().replace(".svg", "");
            let meant = nearest(name.as_str(), names())
                .or_else(|| names().find(|it| last(it) == last(name.as_str())));
            let advice = meant
                .map_or("add that file, or name another".to_owned(), |it| format!("did you mean `{it}`?"));
            format!("there is no picture art/{name}.svg; {advice}")
        })
    }

    /// A self-contained SVG: the picture, with every part that it draws defined inside it.
    pub fn compose(&self, name: &ArtName) -> Result<String, String> {
        let picture = self.picture(name)?;
        let end = picture.rfind("</svg>").ok_or_else(|| format!("art/{name}.svg has no closing </svg>"))?;
        let mut svg = format!("{}<defs>", &picture[..end]);
        for (part, source) in self.parts(picture).map_err(|(_, cause)| cause)? {
            // An XML declaration is only legal at the very start of a document.
            let element = source.find("<svg").map_or("", |start| &source[start..]);
            svg.push_str(&format!("<g id=\"part-{part}\">{element}</g>"));
        }
        Ok(svg + "</defs></svg>")
    }

    /// The name and source of each part that a picture draws, directly or through another.
    /// A failure has the name of the part at fault, and the cause.
    fn parts<'a>(&'a self, picture: &'a str) -> Result<Vec<(&'a str, &'a str)>, (&'a str, String)> {
        let (mut wanted, mut parts) = (Vec::from_iter(parts_of(picture)), Vec::new());
        while let Some(part) = wanted.pop() {
            if parts.iter().any(|&(known, _)| known == part) {
                continue;
            }
            if parts.len() == MOST_PARTS {
                return Err((
                    part,
                    format!("the picture draws over {MOST_PARTS} different parts; use fewer"),
                ));
            }
            if !part.chars().all(is_name_character) {
                return Err((part, format!("`{part}` cannot name a part; use letters, digits and hyphens")));
            }
            let source = self.picture(&part_name(part)).map_err(|cause| (part, cause))?;
            wanted.extend(parts_of(source));
            parts.push((part, source));
        }
        Ok(parts)
    }
}

fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || "-_.:".contains(character)
}

fn part_name(part: &str) -> ArtName {
    format!("parts/{part}").into()
}

fn parts_of(svg: &str) -> impl Iterator<Item = &str> {
    let links = [("href=\"#part-", '"'), ("href='#part-", '\'')].into_iter();
    links.flat_map(|(link, quote)| svg.split(link).skip(1).filter_map(move |rest| rest.split(quote).next()))
}
