//! A stack of game states, such as a pause menu over a level.

use serde::Serialize;

use crate::stable_hash::hashed_struct;

/// States piled on one another. The top one gets the input; the stack is never empty.
///
/// ```
/// use anglerfish_core::state_stack::StateStack;
///
/// let mut stack = StateStack::new("start");
/// stack.replace("game");
/// stack.push("pause");
/// assert_eq!(stack.iter().collect::<Vec<_>>(), [&"game", &"pause"]);
/// assert_eq!(stack.pop(), Some("pause"));
/// assert_eq!(stack.pop(), None);
/// assert_eq!(*stack.top(), "game");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StateStack<S> {
    below: Vec<S>,
    top: S,
}

hashed_struct!(StateStack<S: Serialize> { below, top });

impl<S> StateStack<S> {
    /// A stack of one state.
    pub fn new(state: S) -> Self {
        Self { below: Vec::new(), top: state }
    }

    /// The state that gets the input.
    pub fn top(&self) -> &S {
        &self.top
    }

    /// The state that gets the input, to change.
    pub fn top_mut(&mut self) -> &mut S {
        &mut self.top
    }

    /// Covers the top state with another.
    pub fn push(&mut self, state: S) {
        let covered = self.replace(state);
        self.below.push(covered);
    }

    /// Removes the top state, unless it is the only one.
    pub fn pop(&mut self) -> Option<S> {
        let uncovered = self.below.pop()?;
        Some(self.replace(uncovered))
    }

    /// Swaps the top state for another, and returns the old one.
    pub fn replace(&mut self, state: S) -> S {
        std::mem::replace(&mut self.top, state)
    }

    /// The states from bottom to top, which is the order to draw them in.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &S> {
        self.below.iter().chain([&self.top])
    }

    /// The states from bottom to top, to change.
    pub fn iter_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut S> {
        self.below.iter_mut().chain([&mut self.top])
    }
}
