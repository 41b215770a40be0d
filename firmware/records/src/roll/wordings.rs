//! The kinds of mistake, each with a sentence from those that students were shown.

use std::collections::HashMap;
use std::sync::Arc;

use crate::attempt::MistakeId;

#[derive(Clone)]
struct Wording {
    code: String,
    /// The one that sorts first, as any kiosk would choose.
    text: String,
    is_one_of_many: bool,
}

#[derive(Clone, Default)]
pub struct Wordings {
    ids: Arc<HashMap<String, MistakeId>>,
    all: Arc<Vec<Wording>>,
}

impl Wordings {
    pub fn note(&mut self, code: &str, text: &str) -> MistakeId {
        let Some(&id) = self.ids.get(code) else {
            let id = MistakeId(self.all.len() as u32);
            Arc::make_mut(&mut self.ids).insert(code.into(), id);
            let wording = Wording { code: code.into(), text: text.into(), is_one_of_many: false };
            Arc::make_mut(&mut self.all).push(wording);
            return id;
        };
        let kept = &self.all[id.0 as usize];
        if text < kept.text.as_str() || (text != kept.text && !kept.is_one_of_many) {
            let kept = &mut Arc::make_mut(&mut self.all)[id.0 as usize];
            kept.text = text.min(&kept.text).into();
            kept.is_one_of_many = true;
        }
        id
    }

    pub fn code(&self, id: MistakeId) -> &str {
        &self.all[id.0 as usize].code
    }

    /// Every id is below this.
    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn example(&self, id: MistakeId) -> &str {
        &self.all[id.0 as usize].text
    }

    /// A sentence about one wire must not pass for a count of them all.
    pub fn describe(&self, id: MistakeId) -> String {
        match &self.all[id.0 as usize] {
            Wording { text, is_one_of_many: true, .. } => format!("Mistakes like this one: {text}"),
            Wording { text, .. } => text.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_that_stands_for_others_says_so_in_any_order() {
        for texts in [["B.", "B.", "A.", "C."], ["A.", "C.", "B.", "A."]] {
            let mut wordings = Wordings::default();
            let wire = wordings.note("wire", texts[0]);
            assert_eq!(wordings.describe(wire), texts[0]);
            for text in texts {
                assert_eq!(wordings.note("wire", text), wire);
            }
            assert_eq!(wordings.describe(wire), "Mistakes like this one: A.");
        }
    }
}
