//! The answers to questions about a place in a document, in the protocol's terms.

use std::sync::{Arc, LazyLock};

use anglerfish_core::gui::analysis::{Analysis, Completion, CompletionKind, Reference};
use lsp_types::{
    CompletionItem, CompletionItemKind, CompletionResponse, Documentation, GotoDefinitionResponse,
    Hover, HoverContents, MarkupContent, MarkupKind, Range, TextDocumentPositionParams, TextEdit,
};

use super::diagnostics::{Checker, is_layout};
use super::documents::{Documents, Snapshot};
use super::lines::Lines;
use super::uri;
use crate::host::Host;

/// The page is compiled in here because the core's package cannot reach it.
static REFERENCE: LazyLock<Reference> =
    LazyLock::new(|| Reference::parse(include_str!("../../../docs/layout-reference.md")));

/// A place in an open layout.
pub(super) struct Cursor {
    files: Arc<Snapshot>,
    analysis: Analysis,
    lines: Lines,
    offset: usize,
}

impl Cursor {
    pub(super) fn new(
        host: &Host,
        documents: &Documents,
        checker: &Checker,
        at: &TextDocumentPositionParams,
    ) -> Option<Self> {
        let path = uri::to_path(&at.text_document.uri);
        let lines = documents.get(&path).filter(|_| is_layout(&path))?.lines.clone();
        let (files, analysis) = Snapshot::analyse(host, documents, &path);
        let analysis = checker.includer(&path).into_iter().fold(analysis, Analysis::included_by);
        Some(Self { files, analysis, offset: lines.offset(at.position), lines })
    }

    pub(super) fn completion(&self) -> CompletionResponse {
        let completions = self.analysis.completions(self.offset, &REFERENCE);
        let range = self.lines.range(&completions.range);
        let ranked = completions.items.into_iter().enumerate();
        CompletionResponse::Array(ranked.map(|(rank, it)| item(it, rank, range)).collect())
    }

    pub(super) fn hover(&self) -> Option<Hover> {
        let hover = self.analysis.hover(self.offset, &REFERENCE)?;
        let range = Some(self.lines.range(&hover.range));
        Some(Hover { contents: HoverContents::Markup(markdown(hover.markdown)), range })
    }

    pub(super) fn definition(&self) -> Option<GotoDefinitionResponse> {
        let all = self.analysis.definitions(self.offset);
        let all: Vec<_> = all.iter().filter_map(|it| self.files.locate(it)).collect();
        (!all.is_empty()).then_some(GotoDefinitionResponse::Array(all))
    }
}

fn item(completion: Completion, rank: usize, range: Range) -> CompletionItem {
    let kind = match completion.kind {
        CompletionKind::Control => CompletionItemKind::CLASS,
        CompletionKind::Function => CompletionItemKind::FUNCTION,
        CompletionKind::Variable => CompletionItemKind::VARIABLE,
        CompletionKind::NamedControl => CompletionItemKind::REFERENCE,
        CompletionKind::Property => CompletionItemKind::PROPERTY,
        CompletionKind::Method => CompletionItemKind::METHOD,
        CompletionKind::Word => CompletionItemKind::ENUM_MEMBER,
        CompletionKind::Keyword => CompletionItemKind::KEYWORD,
        _ => CompletionItemKind::TEXT,
    };
    let if_any = |text: String| (!text.is_empty()).then_some(text);
    CompletionItem {
        kind: Some(kind),
        detail: if_any(completion.detail),
        documentation: if_any(completion.markdown).map(markdown).map(Documentation::MarkupContent),
        sort_text: Some(format!("{rank:06}")),
        // Without this, some editors match what was typed with the quotes of the new text.
        filter_text: Some(completion.label.clone()),
        text_edit: Some(TextEdit::new(range, completion.text).into()),
        label: completion.label,
        ..CompletionItem::default()
    }
}

fn markdown(value: String) -> MarkupContent {
    MarkupContent { kind: MarkupKind::Markdown, value }
}
