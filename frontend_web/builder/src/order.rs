//! Puts a module's functions in the order of their names, keeps one of those that are alike, and drops the names.
//!
//! wasm-bindgen orders them by size. By name, the copies of one generic function lie side by side and most calls
//! are to a neighbour, so the module packs smaller. The names themselves would add a sixth to the download.

use std::collections::BTreeMap;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

pub(crate) fn by_name(wasm: &[u8]) -> anyhow::Result<Vec<u8>> {
    let Functions { imported, types, bodies, names } = Functions::of(wasm)?;
    let code = |old: u32| (bodies[old as usize], types[old as usize]);
    // Without its hash, which would scatter the copies.
    let name = |old: u32| {
        names.get(&(imported + old)).map(|it| it.rsplit_once("::h").map_or(*it, |it| it.0))
    };
    let mut sorted: Vec<u32> = (0..bodies.len() as u32).collect();
    sorted.sort_by_key(|&old| (name(old), code(old)));

    let (mut order, mut kept) = (Vec::new(), BTreeMap::new());
    let mut indices: Vec<u32> = (0..imported + sorted.len() as u32).collect();
    for old in sorted {
        indices[(imported + old) as usize] = *kept.entry(code(old)).or_insert_with(|| {
            order.push(old);
            imported + order.len() as u32 - 1
        });
    }
    let mut module = Module::new();
    Reordering { order, indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

#[derive(Default)]
struct Functions<'a> {
    /// How many there are before those that the module defines.
    imported: u32,
    types: Vec<u32>,
    bodies: Vec<&'a [u8]>,
    /// By index, with the imported ones counted.
    names: BTreeMap<u32, &'a str>,
}

impl<'a> Functions<'a> {
    fn of(wasm: &'a [u8]) -> anyhow::Result<Self> {
        let mut found = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        found.imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(types) => {
                    found.types = types.into_iter().collect::<Result<_, _>>()?;
                }
                Payload::CodeSectionEntry(body) => found.bodies.push(body.as_bytes()),
                Payload::CustomSection(section) => {
                    let KnownCustom::Name(parts) = section.as_known() else { continue };
                    for part in parts {
                        let Name::Function(names) = part? else { continue };
                        found.names = names
                            .into_iter()
                            .map(|it| it.map(|it| (it.index, it.name)))
                            .collect::<Result<_, _>>()?;
                    }
                }
                _ => {}
            }
        }
        Ok(found)
    }
}

struct Reordering {
    /// The old place of each function that the module defines, in the new order.
    order: Vec<u32>,
    /// The new index of each function, imported ones too.
    indices: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        to: &mut FunctionSection,
        from: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = from.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            to.function(types[old as usize]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        to: &mut CodeSection,
        from: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = from.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|old| self.parse_function_body(to, bodies[old as usize].clone()))
    }

    fn parse_custom_section(
        &mut self,
        to: &mut Module,
        from: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        if from.name() == "name" { Ok(()) } else { utils::parse_custom_section(self, to, from) }
    }
}
