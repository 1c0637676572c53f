//! What only Metal or Safari could show, held at the nearest place that any machine can.

use walkdir::WalkDir;

use super::*;
use crate::gpu::direct_shaders::DirectShader;
use crate::gpu::{builder, surface};

#[test]
fn frames_are_timed_only_while_that_is_wanted() {
    let mut bench = Bench::new(None, Scenery::default());
    let mut is_measured = |is_wanted| {
        bench.renderer.want_timing(is_wanted);
        bench.draw();
        bench.gpu.finish().unwrap();
        bench.renderer.take_measurement(&bench.gpu).is_some()
    };
    assert!(!is_measured(false));
    // Mesa's drivers have timestamps. Others may not.
    #[cfg(target_os = "linux")]
    assert!(is_measured(true));
}

#[test]
fn only_metal_queues_a_second_frame() {
    let backends = [Backend::Metal, Backend::Dx12, Backend::Vulkan, Backend::Gl];
    assert_eq!(backends.map(surface::queued_frames), [2, 1, 1, 1]);
}

#[test]
fn an_override_is_given_only_to_the_stages_that_read_it() {
    let slot = slots::POST_ALIGNED;
    let stages = |wgsl: &str| {
        let module = naga::front::wgsl::parse_str(wgsl).unwrap();
        ["vs_main", "fs_main"].map(|name| builder::switch_for(slot, &module, name).is_some())
    };
    assert_eq!(stages(&slots::joined(slot.stock_source())), [false, true]);
    assert_eq!(stages(&DirectShader::of(slot).unwrap().wgsl()), [true, true]);
}

#[test]
fn no_shader_reverses_the_edges_of_a_smoothstep() {
    let mut checked = 0;
    for entry in WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../shaders")) {
        let path = entry.unwrap().into_path();
        let Ok(text) = std::fs::read_to_string(&path) else { continue };
        for call in text.split("smoothstep(").skip(1) {
            let mut edges = call.split(',').map(|edge| edge.trim().parse::<f32>());
            if let (Some(Ok(low)), Some(Ok(high))) = (edges.next(), edges.next()) {
                assert!(low < high, "{}: smoothstep({low}, {high}, …)", path.display());
                checked += 1;
            }
        }
    }
    assert!(checked > 20);
}
