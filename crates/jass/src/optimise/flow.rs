//! Where a function's jumps really lead, once labels and chains of jumps are followed.

use crate::bytecode::{Instruction, Opcode};

/// Keeps the charge on one edge within 16 bits. Only a chain of a thousand operators reaches it.
const MAX_SKIPPED_COST: i32 = 2000;

/// An instruction to go on from, and the cost of the ones passed over on the way.
#[derive(Clone, Copy)]
pub(super) struct Destination {
    pub index: usize,
    pub skipped_cost: i32,
}

impl Destination {
    pub fn at(index: usize) -> Self {
        Self { index, skipped_cost: 0 }
    }

    fn after(self, opcode: Opcode) -> Self {
        Self { skipped_cost: (self.skipped_cost + opcode.cost()).min(MAX_SKIPPED_COST), ..self }
    }
}

#[derive(Default)]
pub(super) struct Flow {
    /// Whether lines are traced, so that no jump may pass over one.
    keeps_lines: bool,
    /// By label.
    positions: Vec<usize>,
    opens_loop: Vec<bool>,
    /// By instruction: the first from there on that does anything.
    landings: Vec<Destination>,
    /// By instruction and by the boolean on top of the stack: where control goes, if a branch consumes it.
    outcomes: Vec<[Option<Destination>; 2]>,
}

impl Flow {
    pub fn new(code: &[Instruction], keeps_lines: bool) -> Self {
        let mut flow = Self { keeps_lines, ..Self::default() };
        for (index, &Instruction { opcode, operand }) in code.iter().enumerate() {
            let label = operand as usize;
            if opcode == Opcode::Label {
                flow.positions.resize(flow.positions.len().max(label + 1), usize::MAX);
                flow.opens_loop.resize(flow.positions.len(), false);
                flow.positions[label] = index;
            } else if opcode == Opcode::Jump && flow.positions.get(label).is_some_and(|&at| at < index) {
                flow.opens_loop[label] = true;
            }
        }
        if flow.positions.is_empty() {
            return flow;
        }
        flow.landings = (0..=code.len()).map(Destination::at).collect();
        flow.outcomes = vec![[None; 2]; code.len() + 1];
        for (index, &instruction) in code.iter().enumerate().rev() {
            if let Some(landing) = flow.pass_over(index, instruction) {
                flow.landings[index] = landing.after(instruction.opcode);
            }
            flow.outcomes[index] = [false, true]
                .map(|value| flow.consume(index, instruction, value).map(|it| it.after(instruction.opcode)));
        }
        flow
    }

    fn pass_over(&self, index: usize, Instruction { opcode, operand }: Instruction) -> Option<Destination> {
        match opcode {
            Opcode::Line if !self.keeps_lines => Some(self.landings[index + 1]),
            Opcode::Label if !self.opens_loop(operand) => Some(self.landings[index + 1]),
            Opcode::Jump if self.position(operand) > index => Some(self.landing(operand)),
            _ => None,
        }
    }

    fn consume(
        &self,
        index: usize,
        Instruction { opcode, operand }: Instruction,
        value: bool,
    ) -> Option<Destination> {
        match (opcode, value) {
            (Opcode::Label, _) => self.outcomes[index + 1][usize::from(value)],
            (Opcode::Not, _) => self.outcomes[index + 1][usize::from(!value)],
            (Opcode::And, false) | (Opcode::Or, true) => self.outcome(operand, value),
            (Opcode::JumpUnless, false) | (Opcode::JumpIf, true) => Some(self.landing(operand)),
            (Opcode::And | Opcode::Or | Opcode::JumpUnless | Opcode::JumpIf, _) => {
                Some(self.landings[index + 1])
            }
            _ => None,
        }
    }

    pub fn position(&self, label: u32) -> usize {
        self.positions[label as usize]
    }

    pub fn opens_loop(&self, label: u32) -> bool {
        self.opens_loop[label as usize]
    }

    /// Where a forward jump to `label` leads.
    pub fn landing(&self, label: u32) -> Destination {
        self.landings[self.position(label)]
    }

    /// Where arriving at `label` with `value` leads, if the value is used only to branch.
    pub fn outcome(&self, label: u32, value: bool) -> Option<Destination> {
        self.outcomes[self.position(label)][usize::from(value)]
    }
}
