//! Finds the pack within a download, and reads its shaders and whatever they name.

mod archive_names;
mod picture;
pub mod source;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use datafile::FileError;
use frame::{Bitmap, DirectiveLine, PackFiles, is_glsl};

use crate::tables::cube;
use source::Source;

const MAX_TEXT_BYTES: u64 = 256 << 10;
const MAX_TEXTS_MIB: usize = 4;
const MAX_PICTURE_BYTES: u64 = 32 << 20;
/// Decoded, and all together.
const MAX_PICTURES_MIB: usize = 64;
const THEME: &str = "theme.ron";
const LONE_TABLE: &str = include_str!("../../../shaders/lone_table.wgsl");
/// What that shader calls its file.
const LONE_TABLE_FILE: &str = "table.cube";
const PREVIEW: &str = "preview.png";

/// A source, and where in it the pack's own folder is.
pub struct Reader<'a> {
    path: &'a Path,
    pub source: Source,
    /// Empty, or ending in `/`.
    pub root: String,
}

pub fn read_pack(path: &Path) -> Result<PackFiles, FileError> {
    Reader::open(path)?.whole()
}

/// The files on disk that a pack is made of, with those that it names and lacks. If it cannot be read,
/// that may be any that it holds.
pub fn files_of(path: &Path) -> Vec<PathBuf> {
    let mut files = vec![path.to_owned()];
    let Ok(mut reader) = Reader::open(path) else { return files };
    let Ok(pack) = reader.texts() else {
        files.extend(reader.source.names.iter().map(|name| path.join(name)));
        return files;
    };
    let mut names: Vec<_> = pack.texts.keys().cloned().collect();
    for line in pack.texts.values().flatten().flat_map(|text| DirectiveLine::all_in(text)) {
        names.extend(reader.named_by(&line).or_else(|| Some(line.file()?.0)));
    }
    names.extend(reader.find(THEME));
    files.extend(names.iter().map(|name| reader.folder().join(name)));
    files
}

/// `files` are by their paths within `name`, or are that one file itself.
pub fn read_pack_in_memory(
    name: &str,
    files: Vec<(String, Vec<u8>)>,
) -> Result<PackFiles, FileError> {
    let is_a_lone_shader =
        matches!(&files[..], [(path, _)] if path == name && source::is_a_shader(name));
    let source =
        Source::in_memory(name, files).map_err(|cause| FileError::new(name.as_ref(), cause))?;
    let mut pack = Reader::of(name.as_ref(), source)?.whole()?;
    pack.name = name.into();
    if is_a_lone_shader {
        pack.post = Some(name.into());
    }
    Ok(pack)
}

impl<'a> Reader<'a> {
    pub fn open(path: &'a Path) -> Result<Self, FileError> {
        Self::of(path, Source::open(path)?)
    }

    fn of(path: &'a Path, source: Source) -> Result<Self, FileError> {
        let root = match lone_table(&source) {
            Some(_) => String::new(),
            None => find_root(&source.names).map_err(|cause| FileError::new(path, cause))?,
        };
        Ok(Self { path, source, root })
    }

    /// Where the pack's own names start from.
    pub fn folder(&self) -> PathBuf {
        if self.source.is_a_lone_shader() {
            self.path.with_file_name("")
        } else {
            self.path.join(&self.root)
        }
    }

    fn whole(mut self) -> Result<PackFiles, FileError> {
        let mut files = self.texts()?;
        match lone_table(&self.source) {
            None => self.add_pictures(&mut files),
            Some(name) => {
                let table = self.table(&name).map_err(|cause| FileError::new(self.path, cause))?;
                files.pictures.insert(LONE_TABLE_FILE.into(), Ok(Arc::new(table)));
            }
        }
        Ok(files)
    }

    /// All of the pack but its pictures.
    pub fn texts(&mut self) -> Result<PackFiles, FileError> {
        let name = source::file_name(&self.path.canonicalize().unwrap_or(self.path.into()));
        let mut files = PackFiles { name, ..PackFiles::default() };
        if lone_table(&self.source).is_some() {
            files.texts.insert("post.wgsl".into(), Ok(LONE_TABLE.into()));
            return Ok(files);
        }
        let within = self.source.names.iter().filter_map(|name| name.strip_prefix(&self.root));
        let tops: Vec<String> = within
            .filter(|it| !it.contains('/') && source::is_a_shader(it))
            .map(Into::into)
            .collect();
        let (mut wanted, mut named_by_others, mut bytes) = (tops.clone(), BTreeSet::new(), 0);
        while let Some(name) = wanted.pop() {
            if files.texts.contains_key(&name) {
                continue;
            }
            let text = self.text(&name);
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
                return Err(FileError::new(self.path, cause));
            }
            files.texts.insert(name, text);
        }
        let unnamed: Vec<_> = tops.iter().filter(|it| !named_by_others.contains(*it)).collect();
        files.post = match unnamed[..] {
            _ if self.source.is_a_lone_shader() => tops.first().cloned(),
            [only] if is_glsl(only) => Some(only.clone()),
            [first, second, ..] if unnamed.iter().all(|it| is_glsl(it) && !is_a_pass(it)) => {
                let cause = format_args!(
                    "it holds several effects, such as {first} and {second}. Give one of them \
                     alone, or name it post.glsl"
                );
                return Err(FileError::new(self.path, cause));
            }
            _ => None,
        };
        if let Some(name) = self.find(THEME).filter(|_| !self.source.is_a_lone_shader()) {
            let path = self.path.join(&self.root).join(&name);
            let text = self.text(&name).map_err(|cause| FileError::new(&path, cause))?;
            files.theme = Some(datafile::deserialize(&path, &text)?);
        }
        Ok(files)
    }

    pub fn add_pictures(&mut self, files: &mut PackFiles) {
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
        let name = self.find(PREVIEW).filter(|_| !self.source.is_a_lone_shader())?;
        self.picture(&name, MAX_PICTURES_MIB << 20).ok()?
    }

    fn named_by(&self, line: &DirectiveLine) -> Option<String> {
        self.find(&line.file()?.0)
    }

    /// The true spelling of a path from the pack's folder.
    pub fn find(&self, name: &str) -> Option<String> {
        let found = self.source.find(&format!("{}{name}", self.root))?;
        found.strip_prefix(&self.root).map(Into::into)
    }

    fn text(&mut self, name: &str) -> Result<String, String> {
        let bytes = self.source.read(&format!("{}{name}", self.root), MAX_TEXT_BYTES)?;
        let text =
            datafile::decode(name.as_ref(), &bytes, MAX_TEXT_BYTES).map_err(|it| it.cause)?;
        Ok(text.replace("\r\n", "\n"))
    }

    fn table(&mut self, name: &str) -> Result<Bitmap, String> {
        let bytes = self.source.read(&format!("{}{name}", self.root), MAX_PICTURE_BYTES)?;
        let text =
            datafile::decode(name.as_ref(), &bytes, MAX_PICTURE_BYTES).map_err(|it| it.cause)?;
        cube::parse(&text)
    }

    /// `None` if it would take more than `room` bytes.
    fn picture(&mut self, name: &str, room: usize) -> Result<Option<Bitmap>, String> {
        if source::is_a_cube(name) {
            return Ok(Some(self.table(name)?).filter(|strip| strip.rgba.len() <= room));
        }
        picture::decode(
            &self.source.read(&format!("{}{name}", self.root), MAX_PICTURE_BYTES)?,
            room,
        )
    }
}

/// Its name, if the source is one `.cube` file.
fn lone_table(source: &Source) -> Option<String> {
    match &source.names[..] {
        [name] if source::is_a_cube(name) => Some(name.clone()),
        _ => None,
    }
}

fn is_a_pass(name: &str) -> bool {
    ["post.", "final."].iter().any(|stem| name.to_lowercase().starts_with(stem))
}

/// The shallowest folder with a shader or a theme in it. Loose GLSL counts only where nothing else does.
fn find_root(names: &[String]) -> Result<String, String> {
    let mut candidates = BTreeSet::new();
    for path in names {
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        if source::is_a_shader(name) || name.eq_ignore_ascii_case(THEME) {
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
