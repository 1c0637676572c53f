//! Compiles in the page's worker, since nothing in a page can catch a panic.

use shading::workshop::{self, Setback, Workshop};
use wasm_bindgen::prelude::*;

use super::page::Page;

pub struct PageWorkshop;

impl Workshop for PageWorkshop {
    fn spirv_of(&self, glsl: &str) -> Result<Vec<u32>, Setback> {
        ask("glsl", glsl)
    }

    fn try_wgsl(&self, wgsl: &str) -> Result<(), Setback> {
        ask("wgsl", wgsl).map(drop)
    }
}

fn ask(language: &str, text: &str) -> Result<Vec<u32>, Setback> {
    let compiler = Page::get().compiler();
    let answer = compiler.ask(language, text, workshop::TIME_LIMIT_S as f64);
    let answer = answer.ok_or(Setback::NotYet)?;
    match answer.outcome().as_str() {
        "compiled" => Ok(answer.spirv().unwrap_or_default()),
        "refused" => Err(Setback::Refused(answer.log().unwrap_or_default())),
        "slow" => Err(Setback::TookTooLong),
        "unfetched" => Err(Setback::NoCompiler("it could not be downloaded".into())),
        _ => Err(Setback::Crashed),
    }
}

#[wasm_bindgen(js_name = rehearseSpirv)]
pub fn rehearse_spirv(words: Vec<u32>) {
    workshop::rehearse_spirv(words);
}

#[wasm_bindgen(js_name = rehearseWgsl)]
pub fn rehearse_wgsl(wgsl: &str) {
    workshop::rehearse_wgsl(wgsl);
}
