//! What the introduction, the edgework appendix and the glossary say that rules rest on.

use crate::defuser::Defuser;
use crate::fault::{Reading, insist, only, puzzling, witness};
use crate::page::{Page, fit, listed, number};

pub(super) struct Basics {
    /// The seed and the check code: "42 · LQZJ".
    pub(super) stamp: String,
    pub(super) vowels: Vec<String>,
    odd: Vec<String>,
    even: Vec<String>,
    labels: Vec<String>,
    ports: Vec<String>,
}

/// Something that a rule asks about the edgework.
pub(super) enum Question {
    EndsIn(Vec<String>),
    BatteriesAtLeast(usize),
    BatteriesFewerThan(usize),
    Lit(String),
    Port(String),
}

impl Basics {
    pub(super) fn read(page: &Page) -> Reading<Self> {
        let mut introduction = page.section("Introduction")?;
        let [seed, code] =
            introduction.mentions("The bomb must show seed {} and check code {}.")?;
        let [] = introduction.mentions(
            "Solve the modules in any order. The bomb is defused when all but the needy ones are \
             solved. It explodes when the timer reaches zero, or at the strike limit.",
        )?;
        let [] = introduction.mentions(
            "The timer runs 25% faster after one strike, 50% faster after two, and so on.",
        )?;

        let mut appendix = page.section("Edgework")?;
        let [] = appendix.mentions("It ends in a digit, and 0 is even.")?;
        let [vowels] = appendix.mentions("It has a vowel if it has {}.")?;
        let [] = appendix.mentions("Count the batteries, not the holders.")?;
        let [labels] = appendix.mentions("Only the lit ones matter. The labels are {}.")?;
        let [] = appendix.mentions("Ports are named for their shapes.")?;
        let mut ports = Vec::new();
        while let Ok(drawing) = appendix.drawing() {
            let [name] = appendix.says("{}")?;
            let drawn = drawing.spoken();
            insist!(drawn.eq_ignore_ascii_case(&format!("{name} port")), "{name} is a {drawn}");
            ports.push(name);
        }

        let mut glossary = page.section("Glossary")?;
        let [_] = glossary.mentions("Glossary\n{}")?;
        let terms = glossary.lookup()?;
        let meaning = |term: &str| {
            only(terms.iter().filter(|[name, _]| name.text == term), term).map(|[_, it]| &it.text)
        };
        let order = meaning("First and last")?;
        insist!(order.starts_with("Count from the top, or from the left,"), "{order:?} is new");
        let digits = meaning("Odd and even")?;
        let [odd, even] = fit("The odd digits are {}. The even digits are {}.", digits)
            .ok_or_else(|| puzzling(digits))?
            .map(listed);

        let stamp = format!("{seed} · {code}");
        Ok(Self { stamp, vowels: listed(&vowels), odd, even, labels: listed(&labels), ports })
    }

    pub(super) fn question(&self, words: &str) -> Reading<Question> {
        let known = |names: &[String], name: &str| names.iter().any(|known| known == name);
        Ok(if words == "the serial number ends in an odd digit" {
            Question::EndsIn(self.odd.clone())
        } else if words == "the serial number ends in an even digit" {
            Question::EndsIn(self.even.clone())
        } else if let Some([count]) = fit("there are at least {} batteries", words) {
            Question::BatteriesAtLeast(number(count)?)
        } else if let Some([count]) = fit("there are fewer than {} batteries", words) {
            Question::BatteriesFewerThan(number(count)?)
        } else if let Some([label]) = fit("a lit indicator says {}", words)
            && known(&self.labels, label)
        {
            Question::Lit(label.into())
        } else if let Some([port]) = fit("the bomb has a {} port", words)
            && known(&self.ports, port)
        {
            Question::Port(port.into())
        } else {
            return Err(puzzling(words));
        })
    }

    /// Compares seeds and codes, and times the timer.
    pub(super) fn compare(&self, defuser: &mut Defuser) -> Reading {
        witness!(defuser.stamp() == self.stamp, "the bomb shows {}", defuser.stamp());
        let seconds = |timer: String| -> Reading<usize> {
            let [minutes, seconds] = fit("{}:{}", &timer).ok_or_else(|| puzzling(&timer))?;
            Ok(60 * number(minutes)? + number(seconds)?)
        };
        defuser.talk()?;
        let before = seconds(defuser.timer())?;
        defuser.wait(4000)?;
        let lost = before - seconds(defuser.timer())?;
        witness!(lost == 4 + defuser.strikes(), "the timer lost {lost} seconds in 4");
        Ok(())
    }
}

impl Question {
    pub(super) fn ask(&self, defuser: &Defuser) -> bool {
        let batteries = || defuser.holders().iter().sum::<usize>();
        match self {
            Self::EndsIn(digits) => digits.iter().any(|digit| defuser.serial().ends_with(digit)),
            Self::BatteriesAtLeast(count) => batteries() >= *count,
            Self::BatteriesFewerThan(count) => batteries() < *count,
            Self::Lit(label) => {
                defuser.indicators().iter().any(|&(says, lit)| lit && says == label)
            }
            Self::Port(port) => defuser.ports().iter().any(|name| name == port),
        }
    }
}
