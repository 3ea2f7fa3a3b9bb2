//! Cuts the page's WebAssembly in two, so that play can begin before all of it has come.
//!
//! In the first part, each function that can wait becomes a stub, which has the page load the rest
//! and then calls through a table. The rest shares the first part's memory, and fills that table.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use regex_lite::Regex;
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, Function, FunctionBuilder, FunctionId,
    FunctionKind, Global, GlobalKind, ImportKind, ImportedFunction, Module, RefType, ir::Value,
    passes::gc,
};

/// The ways in to what can wait, each marked `#[inline(never)]`. Whatever only they call goes
/// with them.
const LATER: &[&str] = &[
    // Reading, of which a first visit has none to do
    "store::parse",
    "Session::parse",
    "Replay::read",
    "App::open",
    "App::export",
    "help::page",
    "App::narrate",
    "App::read_out",
    "audio::start_tune",
    // The bot
    "App::hear",
    "App::ask_bots",
    "Side::press",
    "bot::ask",
    "bot::read",
    // The coach
    "App::teach",
    "App::turn_coachs_dial",
    "App::practise",
    "App::practise_again",
    "App::travel",
    "App::take_up_practice",
    "App::follow_practice",
    "App::paint",
    "App::paint_with_key",
    "Task::parse",
    "Task::spelt",
    "Summary::parse",
    "Reviews::load",
    "review::page",
    "drills::page",
    "drills::accuracy",
    "practice::advise",
    "positions::editor",
    "positions::fumen",
];

/// A shorter function costs less to copy into the rest than to share.
const WORTH_SHARING: u64 = 100;

pub fn split(whole: &[u8]) -> Result<(Vec<u8>, Vec<u8>)> {
    // Both are read from the same bytes, so an item has the same index in each.
    let (mut first, mut rest) = (Module::from_buffer(whole)?, Module::from_buffer(whole)?);
    let later = later(&first)?;
    stub(&mut first, &later);
    gc::run(&mut first);
    let kept: HashSet<usize> = first.funcs.iter().map(|it| it.id().index()).collect();
    let entries: Vec<usize> = later.iter().map(FunctionId::index).collect();
    fill_table(&mut rest, &entries);
    borrow(&mut rest, &|it| {
        let is_large = matches!(&it.kind, FunctionKind::Local(it) if it.size() >= WORTH_SHARING);
        is_large && kept.contains(&it.id().index()) && !entries.contains(&it.id().index())
    });
    gc::run(&mut rest);
    lend(&mut first, &rest);
    Ok((first.emit_wasm(), rest.emit_wasm()))
}

/// Gives the stubs the loader's `loadRest`.
pub fn with_loader(glue: &str) -> Result<String> {
    let imports = "\"./game_bg.js\": import0,";
    ensure!(glue.contains(imports), "wasm-bindgen's glue is not as it was");
    let load = format!("load: () => wasm_bindgen.loadRest({{ {imports} first: wasm }})");
    Ok(glue.replace(imports, &format!("{imports} rest: {{ {load} }},")))
}

fn later(module: &Module) -> Result<Vec<FunctionId>> {
    // What differs between Rust's two ways to mangle a name.
    let noise = Regex::new(r"::h[0-9a-f]{16}$|::<.*>$|\[[0-9a-f]+\]|>")?;
    let mut later = Vec::new();
    for path in LATER {
        let (ending, before) = (format!("::{path}"), later.len());
        let is_it = |name: &String| noise.replace_all(name, "").ends_with(&ending);
        later.extend(
            module.funcs.iter().filter(|it| it.name.as_ref().is_some_and(is_it)).map(Function::id),
        );
        ensure!(later.len() > before, "there is no {path} to load later: has it been inlined?");
    }
    Ok(later)
}

fn stub(module: &mut Module, later: &[FunctionId]) {
    let table = module.tables.add_local(false, later.len() as u64, None, RefType::FUNCREF);
    let nothing = module.types.add(&[], &[]);
    let (load, _) = module.add_import_func("rest", "load", nothing);
    for (slot, &id) in (0..).zip(later) {
        let signature = module.funcs.get(id).ty();
        let (takes, gives) = module.types.params_results(signature);
        let (takes, gives) = (takes.to_vec(), gives.to_vec());
        let arguments: Vec<_> = takes.iter().map(|&kind| module.locals.add(kind)).collect();
        let mut stub = FunctionBuilder::new(&mut module.types, &takes, &gives);
        let mut body = stub.func_body();
        body.call(load);
        arguments.iter().for_each(|&argument| _ = body.local_get(argument));
        body.i32_const(slot).call_indirect(signature, table);
        module.funcs.get_mut(id).kind = FunctionKind::Local(stub.local_func(arguments));
    }
}

fn fill_table(module: &mut Module, entries: &[usize]) {
    let table = module.tables.add_local(false, entries.len() as u64, None, RefType::FUNCREF);
    let with_index =
        |&index: &usize| module.funcs.iter().map(Function::id).find(|it| it.index() == index);
    let functions = ElementItems::Functions(entries.iter().filter_map(with_index).collect());
    // The first part has set up the rest of the state already.
    (module.exports, module.data, module.elements) = Default::default();
    module.memories.iter_mut().for_each(|memory| memory.data_segments.clear());
    module.tables.iter_mut().for_each(|table| table.elem_segments.clear());
    let place = ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(0)) };
    let segment = module.elements.add(place, functions);
    module.tables.get_mut(table).elem_segments.insert(segment);
}

/// Turns a module's state and its shared functions into imports.
fn borrow(module: &mut Module, is_shared: &dyn Fn(&Function) -> bool) {
    let mut import = |kind, index: usize, item: ImportKind| {
        module.imports.add("first", &format!("{kind}{index}"), item)
    };
    for function in module.funcs.iter_mut() {
        let (id, ty) = (function.id(), function.ty());
        if is_shared(function) {
            let import = import('f', id.index(), id.into());
            function.kind = FunctionKind::Import(ImportedFunction { import, ty });
        }
    }
    for memory in module.memories.iter_mut() {
        memory.import = Some(import('m', memory.id().index(), memory.id().into()));
    }
    for table in module.tables.iter_mut() {
        table.import = Some(import('t', table.id().index(), table.id().into()));
    }
    for id in module.globals.iter().map(Global::id).collect::<Vec<_>>() {
        module.globals.get_mut(id).kind = GlobalKind::Import(import('g', id.index(), id.into()));
    }
}

/// Exports from the first part whatever the rest imports.
fn lend(first: &mut Module, rest: &Module) {
    let mut export = |kind, index: usize, item: ExportItem| {
        let name = format!("{kind}{index}");
        if rest.imports.find("first", &name).is_some() {
            first.exports.add(&name, item);
        }
    };
    first.funcs.iter().for_each(|it| export('f', it.id().index(), it.id().into()));
    first.memories.iter().for_each(|it| export('m', it.id().index(), it.id().into()));
    first.tables.iter().for_each(|it| export('t', it.id().index(), it.id().into()));
    first.globals.iter().for_each(|it| export('g', it.id().index(), it.id().into()));
}
