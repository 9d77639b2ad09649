//! Spell Book: an ability that holds others. Its carrier has them for as long as it has the book.

use muster_rules::Rawcode;

use super::{Behaviour, Cast, Ids, Number};
use crate::{Ability, Time, Unit, UnitId, World};

const CODE: Rawcode = Rawcode::new(b"Aspb");
const SPELLS: Ids = Ids('A');
const SHARES_COOLDOWN: Number = Number('B');
const FEWEST_SPELLS: Number = Number('C');
const MOST_SPELLS: Number = Number('D');

/// Books may hold books, and so themselves.
const MOST_PAGES: usize = 256;

pub(crate) struct SpellBook;

/// Column E, its order, only keeps two books on one unit from merging in the original. Here they never do.
impl Behaviour for SpellBook {}

impl World {
    /// What the unit's books hold, each with its book.
    fn pages_of(&self, id: UnitId, unit: &Unit) -> Vec<(Rawcode, Rawcode)> {
        let own = unit.abilities.iter().filter(|it| it.book.is_none() && self.code_of(it.id) == CODE);
        let (mut books, mut pages): (Vec<_>, Vec<(Rawcode, Rawcode)>) =
            (own.map(|it| it.id).collect(), Vec::new());
        while let Some(book) = books.pop() {
            let (level, target) = (unit.ability_level(book).max(1), crate::Target::None);
            let row =
                self.row(Cast { caster: id, owner: unit.owner, ability: book, level, item: None, target });
            let most = row.number(MOST_SPELLS).max(row.number(FEWEST_SPELLS)) as usize;
            for &spell in row.ids(SPELLS).iter().take(if most == 0 { MOST_PAGES } else { most }) {
                if pages.len() < MOST_PAGES && pages.iter().all(|&(listed, _)| listed != spell) {
                    pages.push((spell, book));
                    books.extend((self.code_of(spell) == CODE).then_some(spell));
                }
            }
        }
        pages
    }

    /// Gives the unit what its books hold, and takes away what they no longer do.
    pub(crate) fn leaf_through_books(&mut self, id: UnitId) {
        let Some(unit) = self.units.get(id) else { return };
        let pages = self.pages_of(id, unit);
        if pages.is_empty() && unit.abilities.iter().all(|it| it.book.is_none()) {
            return;
        }
        pages.iter().for_each(|&(spell, _)| self.note_ability(spell));
        self.change_abilities(id, |unit| {
            unit.abilities.retain(|it| it.book.is_none_or(|book| pages.contains(&(it.id, book))));
            for (spell, book) in pages {
                if unit.own_ability_level(spell) == 0 {
                    unit.abilities.push(Ability {
                        id: spell,
                        level: 1,
                        book: Some(book),
                        ..Ability::default()
                    });
                }
            }
        });
    }

    /// Whether its button opens a page of other abilities.
    pub fn is_spell_book(&self, ability: Rawcode) -> bool {
        self.code_of(ability) == CODE
    }

    /// Whether it lies in a book that is unavailable, which is how maps hide a passive ability's button.
    pub fn is_in_closed_book(&self, cast: Cast) -> bool {
        let book = self.carried(cast).and_then(|it| it.book);
        book.is_some_and(|book| self.players[cast.owner].unavailable_abilities.contains(&book))
    }

    pub(crate) fn share_cooldown_in_book(&mut self, cast: Cast, left: Time) -> Option<()> {
        let book = self.carried(cast)?.book?;
        self.cast_of(cast.caster, book).filter(|&book| self.row(book).flag(SHARES_COOLDOWN))?;
        let ready_at = self.now + left;
        let pages = self.units.get_mut(cast.caster)?.abilities.iter_mut().filter(|it| it.book == Some(book));
        pages.for_each(|page| page.ready_at = page.ready_at.max(ready_at));
        Some(())
    }
}
