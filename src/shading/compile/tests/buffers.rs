use super::*;

fn reading(lines: &str, name: &str) -> String {
    returning(lines, &format!("textureSample({name}, {name}_sampler, uv)"))
}

#[test]
fn buffers_come_before_those_that_read_them_wherever_they_are_declared() {
    let main =
        reading("// @buffer wide wide.wgsl 0.25 float\n// @buffer near near.wgsl 0.5", "wide");
    let wide = reading("", "near");
    // A local variable that is spelt like a buffer is no reading of it.
    let near = reading("// @buffer first first.wgsl 1\nfn f() { let wide = 1; }", "first");
    let files = [
        ("post.wgsl", &*main),
        ("wide.wgsl", &wide),
        ("near.wgsl", &near),
        ("first.wgsl", FRAGMENT),
    ];
    assert_eq!(
        assert_valid(&files).changes,
        ["buffer first", "buffer near", "buffer wide", "post"]
    );
}

#[test]
fn buffers_may_read_each_other_and_their_own_last_frames() {
    let main = reading("// @buffer a a.wgsl 1\n// @buffer b b.wgsl 1", "a");
    let (reads_a, reads_b) = (reading("", "a"), reading("", "b"));
    let circle = [("post.wgsl", &*main), ("a.wgsl", &reads_b), ("b.wgsl", &reads_a)];
    assert_eq!(assert_valid(&circle).changes, ["buffer b", "buffer a", "post"]);
    let back = reading("// @buffer whole post.wgsl 1", "whole");
    assert_fault(
        &[circle[0], ("a.wgsl", &back), ("b.wgsl", FRAGMENT)],
        "a.wgsl:1:1",
        "slot's own file",
    );
    let feedback = compile(&pack(&[circle[0], ("a.wgsl", &reads_a), circle[2]]), &[]);
    let reads: Vec<_> = feedback.effects[0].programs().map(Program::reads_its_last_frame).collect();
    assert_eq!(reads, [true, false, false]);
}

#[test]
fn a_bad_input_is_a_fault() {
    for (line, words) in [
        ("texture lut lut.png", "no file lut.png"),
        ("texture lut", "expected"),
        ("buffer a a.wgsl", "expected"),
        ("buffer a a.wgsl 2", "not a scale"),
        ("buffer a a.wgsl 1 wrap", "no option"),
    ] {
        assert_fault(&[("post.wgsl", &post(&format!("// @{line}")))], "post.wgsl:1:1", words);
    }
}

#[test]
fn final_is_a_pass() {
    assert_eq!(assert_valid(&[("final.wgsl", FRAGMENT)]).changes, ["final"]);
}

#[test]
fn the_count_and_the_memory_of_buffers_are_bounded() {
    let fault = |count: usize, rest: &str| {
        let names: Vec<_> = (0..count).map(|it| format!("b{it}.wgsl")).collect();
        let lines: String =
            (0..count).map(|it| format!("// @buffer b{it} b{it}.wgsl {rest}\n")).collect();
        let main = post(&lines);
        let buffers = names.iter().map(|name| (name.as_str(), FRAGMENT));
        let files: Vec<_> = buffers.chain([("post.wgsl", &*main)]).collect();
        check(&pack(&files)).faults.first().map_or(String::new(), |it| it.message.clone())
    };
    assert_eq!(fault(16, "1"), "");
    assert!(fault(17, "0.1").contains("limit of 16 buffers"));
    assert!(fault(9, "1 float32").contains("memory of 36 scenes"));
}
