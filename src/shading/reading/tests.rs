use std::io::Write;

use tempfile::TempDir;

use super::*;

const POST: &[u8] = b"// @texture lut Art/Lut.PNG\n// @include lib/a.wgsl";

fn png(side: u32, color: png::ColorType, pixel: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, 1);
    encoder.set_color(color);
    encoder.write_header().unwrap().write_image_data(&pixel.repeat(side as usize)).unwrap();
    bytes
}

fn write_zip(path: &Path, files: &[(&str, &[u8])]) {
    let mut archive = zip::ZipWriter::new(std::fs::File::create(path).unwrap());
    for (name, bytes) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap();
}

fn write_folder(path: &Path, files: &[(&str, &[u8])]) {
    for (name, bytes) in files {
        let path = path.join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
}

fn cause(files: &[(&str, &[u8])]) -> String {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("pack.zip");
    write_zip(&path, files);
    read_pack(&path).unwrap_err().cause
}

#[test]
fn a_download_reads_the_same_as_a_folder_or_as_a_zip() {
    let (folder, lut) = (TempDir::new().unwrap(), png(2, png::ColorType::Grayscale, &[7]));
    let download: [(&str, &[u8]); 7] = [
        ("noir-main/README.md", b"Noir"),
        ("noir-main/docs/a/b/c/d/e/f/shot.png", b"not read"),
        ("noir-main/docs/original.glsl", b"not read"),
        ("noir-main/pack/Post.wgsl", POST),
        ("noir-main/pack/lib/a.wgsl", b"\xef\xbb\xbfconst A = 1;\r\n"),
        ("noir-main/pack/art/lut.png", &lut),
        ("__MACOSX/noir-main/post.wgsl", b"\xff"),
    ];
    write_folder(&folder.path().join("noir"), &download);
    write_zip(&folder.path().join("noir.ZIP"), &download);
    for name in ["noir", "noir.ZIP"] {
        let files = read_pack(&folder.path().join(name)).unwrap();
        assert!(files.texts.keys().eq(["Post.wgsl", "lib/a.wgsl"]), "{files:?}");
        assert_eq!(files.texts["lib/a.wgsl"], Ok("const A = 1;\n".into()));
        assert_eq!(files.pictures["art/lut.png"].as_ref().unwrap().rgba, [7, 7, 7, 255].repeat(2));
    }
}

#[test]
fn an_archive_that_is_unsafe_unclear_or_too_large_is_refused() {
    for outside in ["../post.wgsl", "/post.wgsl", "a\\..\\..\\post.wgsl", "C:/post.wgsl"] {
        assert!(cause(&[("post.wgsl", POST), (outside, POST)]).contains("leads outside"));
    }
    assert!(cause(&[("a/post.wgsl", POST), ("b/post.wgsl", POST)]).contains("several packs"));
    assert!(cause(&[("a.glsl", b""), ("b.glsl", b"")]).contains("several effects"));
    assert!(cause(&[("README.md", b"")]).contains("no .wgsl file"));
    assert!(cause(&[("post.wgsl", POST), ("zeros", &vec![0; 257 << 20])]).contains("256 MiB"));
    assert!(cause(&[("theme.ron", b"(color: (pannel: \"#ffffff\"))")]).contains("pannel"));
}

#[test]
fn a_picture_is_refused_by_its_header() {
    let wide = png(5_000, png::ColorType::Rgb, &[0; 3]);
    assert!(picture::decode(&wide, usize::MAX).unwrap_err().contains("limit of 4096"));
    assert_eq!(picture::decode(&png(100, png::ColorType::Rgb, &[0; 3]), 399), Ok(None));
    assert!(picture::decode(b"\xff\xd8\xff JFIF", usize::MAX).unwrap_err().contains("not a PNG"));
}

#[test]
fn the_shadertoy_file_that_no_other_names_is_the_post_pass() {
    let folder = TempDir::new().unwrap();
    let image = b"// @buffer iChannel1 Buffer A.glsl 1 float";
    write_folder(folder.path(), &[("Image.glsl", image), ("Buffer A.glsl", image)]);
    assert_eq!(read_pack(folder.path()).unwrap().post.unwrap(), "Image.glsl");
    write_folder(folder.path(), &[("unrelated.glsl", b"")]);
    let alone = read_pack(&folder.path().join("Image.glsl")).unwrap();
    assert!(alone.texts.keys().eq(["Buffer A.glsl", "Image.glsl"]));
}

fn dropped(name: &str, bytes: &[u8]) -> Result<PackFiles, FileError> {
    Reader::of(Bundle::in_memory(name, vec![(name.into(), bytes.into())])?)?.whole()
}

const IDENTITY: &[u8] = b"LUT_3D_SIZE 2\n0 0 0\n1 0 0\n0 1 0\n1 1 0\n0 0 1\n1 0 1\n0 1 1\n1 1 1";

#[test]
fn a_cube_file_alone_is_a_pack() {
    let folder = TempDir::new().unwrap();
    write_folder(folder.path(), &[("Look v1.2.CUBE", IDENTITY), ("short.cube", &IDENTITY[..19])]);
    let on_disk = read_pack(&folder.path().join("Look v1.2.CUBE")).unwrap();
    let dropped = dropped("a.cube", IDENTITY).unwrap();
    for files in [on_disk, dropped] {
        let report = crate::check(&files);
        assert_eq!((report.faults, report.changes), (vec![], vec!["post".into()]));
    }
    assert!(read_pack(&folder.path().join("short.cube")).unwrap_err().cause.contains("8 colours"));
}

fn including(name: &str) -> String {
    format!("// @include {name}\nvoid mainImage(out vec4 color, in vec2 at) {{ color = TINT; }}")
}

const TINT: &[u8] = b"const vec4 TINT = vec4(1.0);";

#[test]
fn an_archives_names_are_found_in_any_encoding() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("pack.zip");
    for (written, stored) in [
        ("été.glsl", "e\u{301}te\u{301}.glsl".as_bytes()),
        ("été.glsl", b"\x82t\x82.glsl"),
        ("Цвет.glsl", b"\xe6\xa2\xa5\xe2.glsl"),
        ("表示.glsl", b"\x95\x5c\x8e\xa6.glsl"),
    ] {
        // The zip crate writes only UTF-8, so a name of the same length is overwritten.
        let stand_in = "x".repeat(stored.len());
        write_zip(&path, &[("post.glsl", including(written).as_bytes()), (&stand_in, TINT)]);
        let mut bytes = std::fs::read(&path).unwrap();
        while let Some(at) = bytes.windows(stored.len()).position(|it| it == stand_in.as_bytes()) {
            bytes[at..][..stored.len()].copy_from_slice(stored);
        }
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(crate::check(&read_pack(&path).unwrap()).faults, [], "{written}");
    }
}

#[test]
fn a_lone_shader_finds_its_files_in_any_letter_case() {
    let folder = TempDir::new().unwrap();
    write_folder(
        folder.path(),
        &[("a.glsl", including("Lib/Tint.glsl").as_bytes()), ("lib/tint.glsl", TINT)],
    );
    assert_eq!(crate::check(&read_pack(&folder.path().join("a.glsl")).unwrap()).faults, []);
}

#[cfg(unix)]
#[test]
fn a_linked_folders_files_are_found() {
    let folder = TempDir::new().unwrap();
    write_folder(
        folder.path(),
        &[("pack/post.glsl", including("lib/tint.glsl").as_bytes()), ("common/tint.glsl", TINT)],
    );
    std::os::unix::fs::symlink("../common", folder.path().join("pack/lib")).unwrap();
    assert_eq!(crate::check(&read_pack(&folder.path().join("pack")).unwrap()).faults, []);
}

#[test]
fn a_shadertoy_export_names_what_it_lacks_and_keeps_its_line_numbers() {
    let export = include_str!("../../../tests/glsl/export.json");
    let of_the_api = format!(
        r#"{{"Shader": {}}}"#,
        export.replace(r#"", "type": "keyb"#, r#"", "ctype": "keyb"#)
    );
    for json in [export, &of_the_api, &format!("\u{feff}[{export}]")] {
        let report = crate::check(&dropped("a.json", json.as_bytes()).unwrap());
        assert_eq!(report.faults, []);
        assert_eq!(report.buffers, ["Buffer A.glsl".into(), "Buffer B.glsl".into()]);
        assert!(report.warnings[0].message.starts_with("iChannel2 is a keyboard input"));
    }
    let broken = export.replace("vec4(at(iChannel", "vec4(nonesuch, at(iChannel");
    let faults = crate::check(&dropped("a.json", broken.as_bytes()).unwrap()).faults;
    let places: Vec<_> = faults.iter().map(|fault| fault.location().to_string()).collect();
    assert_eq!(places, ["Image.glsl:2:14", "Buffer A.glsl:1:47", "Buffer B.glsl:1:47"]);
    assert!(dropped("a.json", b"{}").unwrap_err().cause.contains("exported from Shadertoy"));
}

#[test]
fn a_comment_may_be_in_any_encoding() {
    let file = b"// caf\xe9\nvoid mainImage(out vec4 color, in vec2 at) {}";
    assert_eq!(crate::check(&dropped("a.glsl", file).unwrap()).faults, []);
}
