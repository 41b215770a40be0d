//! The SVG pictures of a pack, and the shared parts that they are built from.

use std::collections::BTreeMap;

use crate::keyword::identifier;

identifier! {
    /// A picture's path below the art folder, without `.svg`.
    ArtName
}

const PART_LINK: &str = "href=\"#part-";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ArtLibrary {
    pub(crate) files: BTreeMap<ArtName, String>,
}

impl ArtLibrary {
    pub fn names(&self) -> impl Iterator<Item = &ArtName> {
        self.files.keys()
    }

    /// A self-contained SVG: the picture, with every part that it draws defined inside it.
    pub fn compose(&self, name: &ArtName) -> Result<String, String> {
        let picture = self.files.get(name).ok_or_else(|| format!("there is no picture art/{name}.svg"))?;
        let end = picture.rfind("</svg>").ok_or_else(|| format!("art/{name}.svg has no closing </svg>"))?;
        let mut svg = format!("{}<defs>", &picture[..end]);
        let mut wanted: Vec<&str> = parts_of(picture).collect();
        let mut defined = Vec::new();
        while let Some(part) = wanted.pop() {
            if defined.contains(&part) {
                continue;
            }
            let source = self
                .files
                .get(&format!("parts/{part}").into())
                .ok_or_else(|| format!("art/{name}.svg draws art/parts/{part}.svg, which is missing"))?;
            // An XML declaration is only legal at the very start of a document.
            let element = source.find("<svg").map_or("", |start| &source[start..]);
            svg.push_str(&format!("<g id=\"part-{part}\">{element}</g>"));
            wanted.extend(parts_of(source));
            defined.push(part);
        }
        Ok(svg + "</defs></svg>")
    }
}

fn parts_of(svg: &str) -> impl Iterator<Item = &str> {
    svg.split(PART_LINK).skip(1).filter_map(|rest| rest.split('"').next())
}
