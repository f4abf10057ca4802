//! The game and category by which a championship tells its tournaments apart.

use std::sync::LazyLock;

use regex::Regex;
use tournament::school_key;

use super::TournamentSetup;

/// As a roster spells them.
#[derive(Clone)]
pub struct Section {
    pub game: String,
    pub category: Option<String>,
}

impl Section {
    pub fn of(setup: &TournamentSetup) -> Option<Self> {
        let game = setup.championship.and(setup.game_name.clone())?;
        Some(Self { game, category: setup.category.clone() })
    }

    /// Its tournament's name.
    pub fn title(&self) -> String {
        match &self.category {
            Some(category) => format!("{} · {category}", self.game),
            None => self.game.clone(),
        }
    }

    pub fn is_slimetrail(&self) -> bool {
        self.game_key() == "rastros"
    }

    /// "Gatos & Cães" and "caes e gatos" agree, and so do "Atari Go" and "AtariGo".
    pub fn game_key(&self) -> String {
        let mut words = words(&self.game, &["e", "and"]);
        words.sort_unstable();
        Some(words.concat()).filter(|game| game != "slimetrail").unwrap_or("rastros".into())
    }

    /// The same however the schools spell them. It is stored, so it must not change.
    pub fn key(&self) -> String {
        format!(
            "{}\t{}",
            self.game_key(),
            self.category.as_deref().map(category_key).unwrap_or_default()
        )
    }
}

/// "1.º Ciclo", "1o C.E.B.", "Primeiro ciclo do ensino básico" and "01" are all "1".
fn category_key(category: &str) -> String {
    let words = words(category, &["ciclo", "ceb", "do", "de", "ensino", "basico"]);
    match words.join(" ").as_str() {
        "primeiro" | "i" => "1".into(),
        "segundo" | "ii" => "2".into(),
        "terceiro" | "iii" => "3".into(),
        "sec" => "secundario".into(),
        key => key.into(),
    }
}

/// Without case, accents, punctuation, ordinal marks, leading zeros or `fillers`, unless that leaves nothing.
fn words(text: &str, fillers: &[&str]) -> Vec<String> {
    static ORDINAL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(\d)\.?(?:[ºª°]|[oO]\b)").expect("it is valid"));
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"0*(\d+)|((?:\p{L}\.)+\p{L}\b|[\p{L}\p{M}]+|[+<>])").expect("it is valid")
    });
    let plain = school_key(&ORDINAL.replace_all(text, "$1 "));
    let all = WORD.captures_iter(&plain).map(|found| found.extract::<1>().1[0].replace('.', ""));
    let words: Vec<_> = all.filter(|word| !fillers.contains(&word.as_str())).collect();
    if words.is_empty() { vec![plain] } else { words }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_told_apart(sets: &[&[&str]], key: impl Fn(&str) -> String) {
        for (set, spellings) in sets.iter().enumerate() {
            for spelling in *spellings {
                let equals = sets.iter().position(|other| key(other[0]) == key(spelling));
                assert_eq!(equals, Some(set), "{spelling}");
            }
        }
    }

    #[test]
    fn spellings_of_one_category_agree_and_other_categories_differ() {
        let sets: [&[&str]; 9] = [
            &[
                "1.º ciclo",
                "1º Ciclo",
                "1° CICLO",
                "1o ciclo",
                "1.o ciclo",
                "1ºciclo",
                "1.º CEB",
                "1.º C.E.B.",
                "1",
                "01",
                "Ciclo 1",
                "I ciclo",
                "Primeiro ciclo",
                "1.º Ciclo do Ensino Básico",
            ],
            &["2.º ciclo", "II Ciclo"],
            &["10"],
            &["Secundário", "secundario", "Ensino Secundário", "Sec."],
            &["Ensino Básico"],
            &["5 A", "5.º A", "5A"],
            &["5 E"],
            &["Sub-12", "sub 12"],
            &["12+"],
        ];
        assert_told_apart(&sets, category_key);
    }

    #[test]
    fn so_do_those_of_games() {
        let sets: [&[&str]; 4] = [
            &["Gatos & Cães", "Cães e Gatos", "gatos-caes"],
            &["Atari Go", "AtariGo"],
            &["Go"],
            &["Rastros", "Slimetrail"],
        ];
        assert_told_apart(&sets, |game| Section { game: game.into(), category: None }.game_key());
    }
}
