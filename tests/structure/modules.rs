//! A crate's files, and the file in which each name that they use is declared.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree};

pub(crate) type ModulePath = Vec<String>;

#[derive(Default)]
struct Module {
    declared: BTreeSet<String>,
    /// What each `use` brings in, by its name here.
    aliases: BTreeMap<String, Vec<String>>,
    globs: Vec<Vec<String>>,
    /// Each path that the code names. A re-export alone is no dependency.
    mentions: BTreeSet<Vec<String>>,
    /// The types that have an `impl` block here that is of no trait.
    implemented: Vec<Vec<String>>,
}

pub(crate) struct Modules(BTreeMap<ModulePath, Module>);

impl Modules {
    /// Reads the crate whose root is in `folder`.
    pub(crate) fn read(folder: &str) -> Self {
        let sources = rust_files(Path::new(folder)).into_iter().map(|file| {
            (file.strip_prefix(folder).unwrap().to_owned(), fs::read_to_string(&file).unwrap())
        });
        Self::parse(sources)
    }

    pub(crate) fn parse(
        sources: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<str>)>,
    ) -> Self {
        let modules = sources.into_iter().map(|(file, source)| {
            let file = file.as_ref().with_extension("");
            let path = file.iter().map(|part| part.to_str().unwrap().to_owned());
            let path = path.filter(|part| part != "mod" && part != "lib").collect();
            (path, Module::parse(source.as_ref()))
        });
        Self(modules.collect())
    }

    /// Each file that uses an item of another, with that file and the item's name.
    pub(crate) fn imports(&self) -> Vec<(ModulePath, ModulePath, String)> {
        let all = self.0.iter().flat_map(|(from, module)| {
            let found = module.mentions.iter().filter_map(|path| self.resolve(from, path));
            found.map(|(to, item)| (from.clone(), to, item))
        });
        all.filter(|(from, to, _)| from != to).collect()
    }

    /// The `impl` blocks that are not in the file of their type.
    pub(crate) fn stray_impls(&self) -> Vec<String> {
        let all = self.0.iter().flat_map(|(at, module)| {
            let found = module.implemented.iter().filter_map(|path| self.resolve(at, path));
            found.filter(move |(home, _)| home != at).map(|(home, name)| {
                format!("{} has methods of {}::{name}", at.join("::"), home.join("::"))
            })
        });
        all.collect()
    }

    /// The file and the name of the item that `path` starts with, if this crate declares it.
    fn resolve(&self, at: &[String], path: &[String]) -> Option<(ModulePath, String)> {
        let (module, (first, rest)) = (self.0.get(at)?, path.split_first()?);
        let child = [at, std::slice::from_ref(first)].concat();
        match first.as_str() {
            "crate" => self.resolve(&[], rest),
            "self" => self.resolve(at, rest),
            "super" => self.resolve(at.split_last()?.1, rest),
            _ if !rest.is_empty() && self.0.contains_key(&child) => self.resolve(&child, rest),
            _ if module.declared.contains(first) => Some((at.to_vec(), first.clone())),
            _ => match module.aliases.get(first) {
                // `use glam;` names another crate, and must not lead back to itself.
                Some(target) if target[0] == *first && !self.0.contains_key(&child) => None,
                Some(target) => self.resolve(at, &[target, rest].concat()),
                None => (module.globs.iter().filter(|glob| glob[0] != *first))
                    .filter(|glob| self.is_local(at, glob))
                    .find_map(|glob| self.resolve(at, &[glob, path].concat())),
            },
        }
    }

    fn is_local(&self, at: &[String], path: &[String]) -> bool {
        ["crate", "self", "super"].contains(&path[0].as_str())
            || self.0.contains_key(&[at, &path[..1]].concat())
    }
}

impl Module {
    fn parse(source: &str) -> Self {
        let mut module = Self::default();
        for item in syn::parse_file(source).unwrap().items {
            match &item {
                // A file's own tests may use anything.
                Item::Mod(inner) if inner.ident == "tests" => continue,
                Item::Use(import) => {
                    let is_re_export = !matches!(import.vis, syn::Visibility::Inherited);
                    module.add_use(&import.tree, Vec::new(), is_re_export);
                    continue;
                }
                Item::Impl(block) if block.trait_.is_none() => {
                    module.implemented.extend(paths(block.self_ty.to_token_stream()).drain(..1));
                }
                _ => module.declared.extend(declared_by(&item)),
            }
            module.mentions.extend(paths(item.to_token_stream()));
        }
        module
    }

    fn add_use(&mut self, tree: &UseTree, mut path: Vec<String>, is_re_export: bool) {
        let (item, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(&step.tree, path, is_re_export);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(tree, path.clone(), is_re_export);
                }
                return;
            }
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(name) => (&name.ident, Some(name.rename.to_string())),
        };
        path.extend((item != "self").then(|| item.to_string()));
        // A trait is imported for its methods, and may never be named again.
        self.mentions.extend((!is_re_export).then(|| path.clone()));
        self.aliases.insert(alias.unwrap_or_else(|| path.last().unwrap().clone()), path);
    }
}

fn declared_by(item: &Item) -> Vec<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        Item::Macro(syn::ItemMacro { ident: Some(name), .. }) => name,
        _ => return Vec::new(),
    };
    vec![name.to_string()]
}

/// Every run of names joined by `::`, inside macro calls too. A name after a dot is no path.
fn paths(tokens: TokenStream) -> Vec<Vec<String>> {
    let (mut found, mut before) = (Vec::<Vec<String>>::new(), String::new());
    for token in tokens {
        match token {
            TokenTree::Punct(mark) => {
                let is_lone_colon = mark.as_char() == ':' && mark.spacing() == Spacing::Alone;
                before.push(if is_lone_colon && !before.ends_with(':') {
                    ' '
                } else {
                    mark.as_char()
                });
                continue;
            }
            TokenTree::Ident(name) => match (before.as_str(), found.last_mut()) {
                ("::", Some(path)) => path.push(name.to_string()),
                (".", _) => {}
                _ => found.push(vec![name.to_string()]),
            },
            TokenTree::Group(group) => found.extend(paths(group.stream())),
            TokenTree::Literal(_) => {}
        }
        before.clear();
    }
    found
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| rust_files(&entry.unwrap().path())).collect()
    } else {
        Vec::from_iter(path.extension().filter(|kind| *kind == "rs").map(|_| path.to_owned()))
    }
}
