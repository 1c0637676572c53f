use super::*;

#[test]
fn nesting_is_refused_past_its_limits_and_compiles_within_them() {
    let faults = |code: String| {
        check(&pack(&[("post.wgsl", &post(&format!("fn f(a: f32) {{ {code} }}")))])).faults
    };
    type Shape = fn(usize) -> String;
    let shapes: [(Shape, usize); 3] = [
        (|count| format!("_ = {}a{};", "(".repeat(count), ")".repeat(count)), 31),
        (|count| format!("_ = a{};", " + a".repeat(count)), 150),
        (|count| format!("if a > 0 {{}}{}", " else if a > 0 {}".repeat(count)), 50),
    ];
    for (shape, fine) in shapes {
        assert_eq!(faults(shape(fine)), []);
        // In between, naga or the game may refuse it, but only for its depth.
        for count in [200, 500] {
            for fault in faults(shape(count)) {
                assert!(fault.message.contains("limit"), "{count}: {fault}");
            }
        }
        assert!(faults(shape(50_000))[0].message.contains("limit of"));
    }
}

#[test]
fn an_array_too_large_to_translate_is_refused_at_its_place() {
    for (code, place) in [
        ("const BIG = array<vec4f, 10000000>(); fn f(i: u32) -> vec4f { return BIG[i]; }", "1:13"),
        ("var<private> big: array<f32, 20000>; fn f() { big[0] = 1.0; }", "1:1"),
        ("fn f() { var big: array<f32, 20000>; }", "1:10"),
    ] {
        assert_fault(
            &[("post.wgsl", &post(code))],
            &format!("post.wgsl:{place}"),
            "limit of 64 KiB",
        );
    }
}

#[test]
fn what_would_take_a_driver_minutes_is_refused() {
    let message = |code: &str| check(&pack(&[("post.wgsl", &post(code))])).faults.remove(0).message;
    let chain = |count: usize, body: &str| -> String {
        let link = |it: usize| {
            format!(
                "fn g{}(x: f32) -> f32 {{ return {}; }}\n",
                it + 1,
                body.replace('N', &it.to_string())
            )
        };
        (0..count).map(link).chain(["fn g0(x: f32) -> f32 { return x; }".into()]).collect()
    };
    assert!(message(&chain(24, "gN(x) + gN(x + 1.0)")).contains("100000 expressions"));
    let deep = message(&chain(40, "gN(x)"));
    assert!(deep.contains("calls nest deeper"), "{deep}");
    assert!(message("fn f() { var a: array<f32, 16384>; }").contains("limit of 8 KiB"));

    let part = format!("/*{}*/ const A = 1;", " ".repeat(200_000));
    let main = post("// @include s/a.wgsl\n// @include s/b.wgsl");
    assert_fault(
        &[("post.wgsl", &main), ("s/a.wgsl", &part), ("s/b.wgsl", &part)],
        "s/b.wgsl",
        "320 KiB",
    );
    assert_fault(&[("common.wgsl", &part)], "", "limit of 3 MiB");
}
