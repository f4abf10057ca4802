//! The entrants' names that a refusal quotes. A caller that enters ids as names swaps them here.

use super::Error;

/// The fields that hold a name, borrowed in the same way as the error.
macro_rules! name_fields {
    ($error:expr) => {
        match $error {
            Error::SwapMakesRematch { name, other_name, .. } => vec![name, other_name],
            Error::EntrantWithdrawn { name }
            | Error::EntrantNotWithdrawn { name }
            | Error::ByeNotRequested { name, .. }
            | Error::PairingEntrantRepeated { name }
            | Error::PairingEntrantNotDue { name }
            | Error::PairingEntrantLeftOut { name }
            | Error::SwapEntrantNotPlaying { name, .. }
            | Error::LatecomerAlreadyPlaced { name, .. }
            | Error::BracketPairedWithoutWinner { name, .. }
            | Error::BracketWinnerPlayedOn { name, .. } => vec![name],
            _ => Vec::new(),
        }
    };
}

impl Error {
    /// The entrants' names that it quotes: its fields `name` and `other_name`.
    pub fn names(&self) -> Vec<&str> {
        name_fields!(self).into_iter().map(String::as_str).collect()
    }

    /// The same refusal with each of its [`names`](Self::names) replaced.
    ///
    /// ```
    /// use tournament::{Entrant, Settings, Tournament};
    ///
    /// let mut event = Tournament::new(Settings::swiss(3))?;
    /// let entrant = event.add_entrant(Entrant::new("player-17"))?;
    ///
    /// let refusal = event.reinstate(entrant).unwrap_err();
    /// assert_eq!(refusal.names(), ["player-17"]);
    /// assert_eq!(refusal.rename(|_id| "Ana".into()).to_string(), "Ana has not withdrawn");
    /// # Ok::<(), tournament::Error>(())
    /// ```
    #[must_use]
    pub fn rename(mut self, new_name: impl Fn(&str) -> String) -> Self {
        for name in name_fields!(&mut self) {
            *name = new_name(name);
        }
        self
    }
}
