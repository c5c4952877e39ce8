//! The kinds of tokens and nodes, and the lexer.

use logos::{Lexer, Logos};

/// Declares [`Syntax`] together with the list that turns rowan's numbers back into it.
macro_rules! syntax {
    ($($(#[$meta:meta])* $kind:ident,)*) => {
        /// What a token or a node is.
        #[derive(Logos, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(in crate::gui) enum Syntax {
            $($(#[$meta])* $kind,)*
        }

        const ALL: &[Syntax] = &[$(Syntax::$kind,)*];
    };
}

syntax! {
    #[regex(r"[ \t\r\n\x0C\u{a0}\u{feff}]+")] Space,
    #[token("//", line_comment)] #[token("/*", block_comment)] Comment,
    #[regex("[A-Za-z_][A-Za-z0-9_]*")] Name,
    #[regex(r"([0-9]+(\.[0-9]+)?|\.[0-9]+)([eE][+-]?[0-9]+)?")] Number,
    #[token("\"", string)] String,
    #[token("true")] True,
    #[token("false")] False,
    #[token("let")] LetWord,
    #[token("if")] IfWord,
    #[token("else")] ElseWord,
    #[token("for")] ForWord,
    #[token("in")] InWord,
    #[token("return")] ReturnWord,
    #[token("(")] OpenParen,
    #[token(")")] CloseParen,
    #[token("[")] OpenBracket,
    #[token("]")] CloseBracket,
    #[token("{")] OpenBrace,
    #[token("}")] CloseBrace,
    #[token(",")] Comma,
    #[token(";")] Semicolon,
    #[token(":")] Colon,
    #[token(".")] Dot,
    #[token("..")] DotDot,
    #[token("=")] Equals,
    #[token("!")] Not,
    #[token("||")] Or,
    #[token("&&")] And,
    #[token("==")] Same,
    #[token("!=")] Differs,
    #[token("<")] Less,
    #[token("<=")] LessOrSame,
    #[token(">")] Greater,
    #[token(">=")] GreaterOrSame,
    #[token("+")] Plus,
    #[token("-")] Minus,
    #[token("*")] Times,
    #[token("/")] Divide,
    #[token("%")] Remainder,
    /// A character that starts no token.
    Stray,
    /// What the parser sees after the last token.
    End,

    File,
    /// `Include ("file");`
    Include,
    /// `Name Parameters Block`
    Function,
    Parameters,
    Block,
    Let,
    /// Conditions and blocks in turn, with a last block for `else`.
    If,
    For,
    Return,
    /// An expression, or two with `=` between them.
    Statement,
    /// Operands with operators of any precedence between them.
    Binary,
    Unary,
    /// An operand, then `Member`s and `Index`es, and perhaps a `Block` of children.
    Chain,
    /// `.name`, with `Arguments` if it is a method.
    Member,
    Index,
    /// `Name Arguments`
    Call,
    Arguments,
    /// `name: value`
    Named,
    Parenthesised,
    List,
    Literal,
    Variable,
    /// Tokens that fit nowhere.
    Skipped,
}

impl Syntax {
    pub(in crate::gui) fn is_trivia(self) -> bool {
        matches!(self, Self::Space | Self::Comment)
    }

    /// How tightly a binary operator binds.
    pub(in crate::gui) fn precedence(self) -> Option<u8> {
        Some(match self {
            Self::Or => 1,
            Self::And => 2,
            Self::Same | Self::Differs => 3,
            Self::Less | Self::LessOrSame | Self::Greater | Self::GreaterOrSame => 4,
            Self::Plus | Self::Minus => 5,
            Self::Times | Self::Divide | Self::Remainder => 6,
            _ => return None,
        })
    }
}

impl rowan::Language for Syntax {
    type Kind = Self;

    fn kind_from_raw(raw: rowan::SyntaxKind) -> Self {
        ALL[usize::from(raw.0)]
    }

    fn kind_to_raw(kind: Self) -> rowan::SyntaxKind {
        rowan::SyntaxKind(kind as u16)
    }
}

/// Whether a text can stand in code as a name.
pub(in crate::gui) fn is_name(text: &str) -> bool {
    let mut lexer = Syntax::lexer(text);
    lexer.next() == Some(Ok(Syntax::Name)) && lexer.remainder().is_empty()
}

fn line_comment(lexer: &mut Lexer<'_, Syntax>) {
    let rest = lexer.remainder();
    lexer.bump(rest.find(['\n', '\r']).unwrap_or(rest.len()));
}

fn block_comment(lexer: &mut Lexer<'_, Syntax>) {
    let rest = lexer.remainder();
    lexer.bump(rest.find("*/").map_or(rest.len(), |end| end + 2));
}

/// An unclosed string ends with its line, so that the next lines still parse.
fn string(lexer: &mut Lexer<'_, Syntax>) {
    let rest = lexer.remainder();
    let mut escaped = false;
    let end = rest.char_indices().find_map(|(at, character)| match character {
        '\n' | '\r' => Some(at),
        '"' if !escaped => Some(at + 1),
        _ => {
            escaped = character == '\\' && !escaped;
            None
        }
    });
    lexer.bump(end.unwrap_or(rest.len()));
}
