//! What the technician has filled in so far, for Wi-Fi and the record store.

use std::collections::BTreeMap;
use std::fmt;

use board::system::{Country, Wifi};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Country,
    Network,
    Password,
    Address,
    Key,
    Secret,
    HomePage,
    /// The path of a file on a stick.
    Certificate,
}

impl Field {
    /// Its name, what to type, and an example.
    pub fn wording(self) -> [&'static str; 3] {
        match self {
            Self::Country => {
                ["Country", "It decides which radio channels may be used", "Two letters, such as US"]
            }
            Self::Network => ["Network", "Capitals count", "The network's name"],
            Self::Password => ["Password", "Capitals count", "Leave it empty for an open network"],
            Self::Address => {
                ["Address", "The record store's xAPI endpoint", "https://lrs.school.example/xapi"]
            }
            Self::Key => ["Key", "From the record store's administrator", "Its key or user name"],
            Self::Secret => ["Secret", "From the record store's administrator", "Its secret or password"],
            Self::HomePage => {
                ["Home page", "Only to match another system's accounts", "https://school.example"]
            }
            Self::Certificate => ["Certificate", "Only for a school's own authority", ""],
        }
    }

    pub fn is_secret(self) -> bool {
        matches!(self, Self::Password | Self::Secret)
    }

    /// What to keep of a line that was typed, or why it will not do.
    pub fn accept(self, typed: &str) -> Result<String, String> {
        match self {
            Self::Country => Ok(Country::try_from(typed.trim().to_owned()).map_err(|it| it.0)?.code().into()),
            // A space at either end is a part of these.
            Self::Network => Wifi::check_name(typed).map(|()| typed.into()).map_err(|it| it.0),
            Self::Password => Wifi::check_password(typed).map(|()| typed.into()).map_err(|it| it.0),
            Self::Address | Self::Key | Self::Secret | Self::HomePage | Self::Certificate => {
                Ok(typed.trim().into())
            }
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Form(BTreeMap<Field, String>);

impl Form {
    /// Empty until it is filled in.
    pub fn get(&self, field: Field) -> &str {
        self.0.get(&field).map_or("", String::as_str)
    }

    /// One network's password is never sent to another.
    pub fn fill(&mut self, field: Field, text: String) {
        if field == Field::Network && self.get(field) != text {
            self.0.remove(&Field::Password);
        }
        self.0.insert(field, text);
    }

    pub fn country(&self) -> Option<Country> {
        self.get(Field::Country).to_owned().try_into().ok()
    }

    pub fn wifi(&self) -> Option<Wifi> {
        let (name, password) = (self.get(Field::Network).into(), self.get(Field::Password).into());
        Some(Wifi { name, password, country: self.country()? }).filter(|wifi| !wifi.name.is_empty())
    }
}

impl fmt::Debug for Form {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.0.keys()).finish()
    }
}
