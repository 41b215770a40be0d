//! A data folder that lasts as long as the process, for runs that save nothing.

use std::collections::BTreeMap;

use super::{Cause, Flash, FlashError, excerpt};

#[derive(Clone, Debug, Default)]
pub struct Memory {
    files: BTreeMap<String, Vec<u8>>,
}

impl Flash for Memory {
    fn read(&self, name: &str, offset: usize, limit: usize) -> Result<Option<Vec<u8>>, FlashError> {
        Ok(self.files.get(name).map(|file| excerpt(file, offset, limit)))
    }

    fn names(&self) -> Result<Vec<String>, FlashError> {
        Ok(self.files.keys().cloned().collect())
    }

    fn check_writable(&self, _name: &str) -> Result<(), FlashError> {
        Ok(())
    }

    fn append(&mut self, name: &str, bytes: &[u8]) -> Result<(), FlashError> {
        let file = self.files.entry(name.to_owned()).or_default();
        file.extend_from_slice(bytes);
        Ok(())
    }

    fn truncate(&mut self, name: &str, len: usize) -> Result<(), FlashError> {
        self.files.get_mut(name).ok_or(Cause::Missing.at(name))?.truncate(len);
        Ok(())
    }

    fn sync(&mut self, _name: &str) -> Result<(), FlashError> {
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), FlashError> {
        let file = self.files.remove(from).ok_or(Cause::Missing.at(from))?;
        self.files.insert(to.to_owned(), file);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), FlashError> {
        self.files.remove(name);
        Ok(())
    }

    fn sync_folder(&mut self) -> Result<(), FlashError> {
        Ok(())
    }

    fn lock(&mut self) -> Result<(), FlashError> {
        Ok(())
    }

    fn unlock(&mut self) {}
}
