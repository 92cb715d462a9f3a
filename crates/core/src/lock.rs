/// What a gate or a door asks of the player. Names match objects as those to collect do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Lock {
    /// Objects that must all be held to pass. They are kept.
    pub needs: Vec<String>,
    /// An object that is used up the first time, after which the lock stays open.
    pub spends: Option<String>,
}

impl Lock {
    /// A lock that opens for whoever holds all of these.
    pub fn needing(names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { needs: names.into_iter().map(Into::into).collect(), spends: None }
    }

    /// A lock that uses up one such object.
    pub fn spending(name: impl Into<String>) -> Self {
        Self { needs: Vec::new(), spends: Some(name.into()) }
    }

    /// Every name that it asks for.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.needs.iter().chain(&self.spends).map(String::as_str)
    }
}
