//! Finds the pack within a download, and reads its shaders and whatever they name.

pub mod kinds;
mod picture;
mod shadertoy_export;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use datafile::FileError;
use datafile::bundle::Bundle;
use frame::{Bitmap, DirectiveLine, PackFiles, is_glsl};

use crate::tables::cube;

const MAX_TEXT_BYTES: u64 = 256 << 10;
const MAX_EXPORT_BYTES: u64 = 2 << 20;
const MAX_TEXTS_MIB: usize = 4;
const MAX_PICTURE_BYTES: u64 = 32 << 20;
/// Decoded, and all together.
const MAX_PICTURES_MIB: usize = 64;
const THEME: &str = "theme.ron";
const LONE_TABLE: &str = include_str!("../../../shaders/lone_table.wgsl");
/// What that shader calls its file.
const LONE_TABLE_FILE: &str = "table.cube";
const PREVIEW: &str = "preview.png";
const NOT_A_PACK: &str = "a pack is a folder, a .zip, or one .wgsl, .glsl, .json or .cube file";

/// A bundle, and where in it the pack's own folder is.
pub struct Reader {
    bundle: Bundle,
    /// Empty, or ending in `/`.
    root: String,
    form: Form,
}

/// What the pack is made from. The last two have their file's name.
#[derive(Clone)]
enum Form {
    Shaders,
    Table(String),
    ShadertoyExport(String),
}

pub fn read_pack(path: &Path) -> Result<PackFiles, FileError> {
    Reader::open(path)?.whole()
}

/// The files on disk that a pack is made of, with those that it names and lacks. If it cannot be read,
/// that may be any that it holds.
pub fn files_of(path: &Path) -> Vec<PathBuf> {
    let mut files = vec![path.to_owned()];
    let Ok(mut reader) = Reader::open(path) else { return files };
    match reader.names_needed() {
        Ok(names) => files.extend(names.iter().map(|name| reader.folder().join(name))),
        Err(_) => files.extend(reader.bundle.names.iter().map(|name| path.join(name))),
    }
    files
}

impl Reader {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Self::of(Bundle::open(path)?)
    }

    pub fn of(bundle: Bundle) -> Result<Self, FileError> {
        let (root, form) = find_form(&bundle).map_err(|it| FileError::new(&bundle.path, it))?;
        Ok(Self { bundle, root, form })
    }

    /// Where the pack's own names start from.
    pub fn folder(&self) -> PathBuf {
        if self.bundle.is_a_lone_file {
            self.bundle.path.with_file_name("")
        } else {
            self.bundle.path.join(&self.root)
        }
    }

    /// Paths from the pack's folder, with those that it names and lacks.
    pub fn names_needed(&mut self) -> Result<Vec<String>, FileError> {
        let pack = self.texts()?;
        let mut names: BTreeSet<_> = match &self.form {
            Form::Shaders => pack.texts.keys().cloned().collect(),
            Form::Table(name) => return Ok(vec![name.clone()]),
            Form::ShadertoyExport(name) => [name.clone()].into(),
        };
        for line in pack.texts.values().flatten().flat_map(|text| DirectiveLine::all_in(text)) {
            names.extend(self.named_by(&line).or_else(|| Some(line.file()?.0)));
        }
        names.extend(self.find(THEME).filter(|_| !self.bundle.is_a_lone_file));
        Ok(names.into_iter().collect())
    }

    pub fn whole(mut self) -> Result<PackFiles, FileError> {
        let mut files = self.texts()?;
        match self.form.clone() {
            Form::Shaders | Form::ShadertoyExport(_) => self.add_pictures(&mut files),
            Form::Table(name) => {
                let table = self.table(&name).map_err(|cause| self.refusal(cause))?;
                files.pictures.insert(LONE_TABLE_FILE.into(), Ok(Arc::new(table)));
            }
        }
        Ok(files)
    }

    /// All of the pack but its pictures.
    pub fn texts(&mut self) -> Result<PackFiles, FileError> {
        let mut files = PackFiles { name: self.bundle.name(), ..PackFiles::default() };
        match self.form.clone() {
            Form::Shaders => self.add_shaders(&mut files)?,
            Form::Table(_) => {
                files.texts.insert("post.wgsl".into(), Ok(LONE_TABLE.into()));
            }
            Form::ShadertoyExport(name) => {
                let json = self.text(&name, MAX_EXPORT_BYTES).map_err(|it| self.refusal(it))?;
                shadertoy_export::unpack(&json, |name| self.find(name).is_some(), &mut files)
                    .map_err(|cause| self.refusal(cause))?;
            }
        }
        Ok(files)
    }

    fn add_shaders(&mut self, files: &mut PackFiles) -> Result<(), FileError> {
        let within = self.bundle.names.iter().filter_map(|name| name.strip_prefix(&self.root));
        let tops: Vec<String> = within
            .filter(|it| !it.contains('/') && kinds::is_a_shader(it))
            .map(Into::into)
            .collect();
        let (mut wanted, mut named_by_others, mut bytes) = (tops.clone(), BTreeSet::new(), 0);
        while let Some(name) = wanted.pop() {
            if files.texts.contains_key(&name) {
                continue;
            }
            let text = self.text(&name, MAX_TEXT_BYTES);
            for line in text.iter().flat_map(|text| DirectiveLine::all_in(text)) {
                let named =
                    self.named_by(&line).filter(|it| !line.names_a_picture() && *it != name);
                named_by_others.extend(named.clone());
                wanted.extend(named);
            }
            bytes += text.as_ref().map_or(MAX_TEXT_BYTES as usize, String::len);
            if bytes > MAX_TEXTS_MIB << 20 {
                let cause =
                    format_args!("its shaders come to more than the limit of {MAX_TEXTS_MIB} MiB");
                return Err(self.refusal(cause));
            }
            files.texts.insert(name, text);
        }
        let unnamed: Vec<_> = tops.iter().filter(|it| !named_by_others.contains(*it)).collect();
        files.post = match unnamed[..] {
            _ if self.bundle.is_a_lone_file => tops.first().cloned(),
            [only] if is_glsl(only) => Some(only.clone()),
            [first, second, ..] if unnamed.iter().all(|it| is_glsl(it) && !is_a_pass(it)) => {
                let cause = format_args!(
                    "it holds several effects, such as {first} and {second}. Give one of them \
                     alone, or name it post.glsl"
                );
                return Err(self.refusal(cause));
            }
            _ => None,
        };
        if let Some(name) = self.find(THEME).filter(|_| !self.bundle.is_a_lone_file) {
            let path = self.bundle.path.join(&self.root).join(&name);
            let text =
                self.text(&name, MAX_TEXT_BYTES).map_err(|cause| FileError::new(&path, cause))?;
            files.theme = Some(datafile::deserialize(&path, &text)?);
        }
        Ok(())
    }

    fn add_pictures(&mut self, files: &mut PackFiles) {
        let mut room = MAX_PICTURES_MIB << 20;
        for line in files.texts.values().flatten().flat_map(|text| DirectiveLine::all_in(text)) {
            let Some(name) = self.named_by(&line).filter(|_| line.names_a_picture()) else {
                continue;
            };
            files.pictures.entry(name).or_insert_with_key(|name| {
                let too_much =
                    format!("the pack's textures pass the limit of {MAX_PICTURES_MIB} MiB");
                let bitmap = self.picture(name, room)?.ok_or(too_much)?;
                room -= bitmap.rgba.len();
                Ok(Arc::new(bitmap))
            });
        }
    }

    /// The author's own picture of the pack.
    pub fn preview(&mut self) -> Option<Bitmap> {
        let name = self.find(PREVIEW).filter(|_| !self.bundle.is_a_lone_file)?;
        self.picture(&name, MAX_PICTURES_MIB << 20).ok()?
    }

    fn named_by(&self, line: &DirectiveLine) -> Option<String> {
        self.find(&line.file()?.0)
    }

    /// The true spelling of a path from the pack's folder.
    pub fn find(&self, name: &str) -> Option<String> {
        let found = self.bundle.find(&format!("{}{name}", self.root))?;
        found.strip_prefix(&self.root).map(Into::into)
    }

    fn refusal(&self, cause: impl Display) -> FileError {
        FileError::new(&self.bundle.path, cause)
    }

    fn text(&mut self, name: &str, max_bytes: u64) -> Result<String, String> {
        let bytes = self.bundle.read(&format!("{}{name}", self.root), max_bytes)?;
        Ok(datafile::decode_leniently(&bytes).replace("\r\n", "\n"))
    }

    fn table(&mut self, name: &str) -> Result<Bitmap, String> {
        cube::parse(&self.text(name, MAX_PICTURE_BYTES)?)
    }

    /// `None` if it would take more than `room` bytes.
    fn picture(&mut self, name: &str, room: usize) -> Result<Option<Bitmap>, String> {
        if kinds::is_a_cube(name) {
            return Ok(Some(self.table(name)?).filter(|strip| strip.rgba.len() <= room));
        }
        picture::decode(
            &self.bundle.read(&format!("{}{name}", self.root), MAX_PICTURE_BYTES)?,
            room,
        )
    }
}

/// With the pack's own folder.
fn find_form(bundle: &Bundle) -> Result<(String, Form), String> {
    let names = &bundle.names;
    if bundle.is_a_lone_file && !names.iter().all(|name| kinds::can_stand_alone(name)) {
        return Err(NOT_A_PACK.into());
    }
    let candidates: Vec<_> = names.iter().filter(|name| kinds::can_stand_alone(name)).collect();
    let has_a_theme = names.iter().any(|path| split(path).1.eq_ignore_ascii_case(THEME));
    match candidates[..] {
        [only] if !has_a_theme && !kinds::is_a_shader(only) => {
            let (folder, name) = split(only);
            let form = if kinds::is_a_cube(name) { Form::Table } else { Form::ShadertoyExport };
            Ok((folder.into(), form(name.into())))
        }
        _ => Ok((find_root(names)?, Form::Shaders)),
    }
}

/// Its folder, with the last `/`, and its name.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

fn is_a_pass(name: &str) -> bool {
    ["post.", "final."].iter().any(|stem| name.to_lowercase().starts_with(stem))
}

/// The shallowest folder with a shader or a theme in it. Loose GLSL counts only where nothing else does.
fn find_root(names: &[String]) -> Result<String, String> {
    let mut candidates = BTreeSet::new();
    for path in names {
        let (folder, name) = split(path);
        if kinds::is_a_shader(name) || name.eq_ignore_ascii_case(THEME) {
            let is_loose = is_glsl(name) && !is_a_pass(name) && !folder.is_empty();
            candidates.insert(((is_loose, folder.matches('/').count(), !is_a_pass(name)), folder));
        }
    }
    let mut ranked = candidates.into_iter();
    match (ranked.next(), ranked.next()) {
        (None, _) => Err("it holds no .wgsl file and no .glsl file".into()),
        (Some((rank, first)), Some((same, second))) if rank == same => Err(format!(
            "it holds several packs, such as {first} and {second}. Give one of them alone"
        )),
        (Some((_, folder)), _) => Ok(folder.into()),
    }
}
