// Stands in for the kernel's i915 driver, so that Mesa's Intel Vulkan driver starts with no GPU.
// Nothing is drawn.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <i915_drm.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/mman.h>
#include <xf86drm.h>

enum { PCI_VENDOR_INTEL = 0x8086, PCI_DEVICE_UHD_617 = 0x87c0 };

// Later than any point that the driver waits for, so every submission has already finished.
static const uint64_t FINISHED = 1ull << 40;

// The driver must be able to open the device, but every request to it is answered here.
static char *nodes[DRM_NODE_MAX] = {"/dev/zero", "/dev/zero", "/dev/zero"};
static drmPciBusInfo bus = {.dev = 2};
static drmPciDeviceInfo pci = {.vendor_id = PCI_VENDOR_INTEL, .device_id = PCI_DEVICE_UHD_617};
static drmDevice device = {
    .nodes = nodes,
    .available_nodes = 1 << DRM_NODE_RENDER,
    .bustype = DRM_BUS_PCI,
    .businfo.pci = &bus,
    .deviceinfo.pci = &pci,
};
static atomic_uint last_handle;

int drmGetDevices2(uint32_t flags, drmDevicePtr devices[], int capacity) {
    if (devices && capacity) devices[0] = &device;
    return 1;
}

int drmGetDevice2(int fd, uint32_t flags, drmDevicePtr *found) {
    *found = &device;
    return 0;
}

void drmFreeDevice(drmDevicePtr *freed) {}

void drmFreeDevices(drmDevicePtr devices[], int count) {}

static int answer(unsigned request, void *argument) {
    switch (request) {
    case DRM_IOCTL_I915_GETPARAM: {
        drm_i915_getparam_t *query = argument;
        *query->value = query->param == I915_PARAM_CHIPSET_ID ? PCI_DEVICE_UHD_617 : 1;
        return 0;
    }
    case DRM_IOCTL_GET_CAP:
        ((struct drm_get_cap *)argument)->value = 1;
        return 0;
    case DRM_IOCTL_I915_GEM_CREATE:
        ((struct drm_i915_gem_create *)argument)->handle = ++last_handle;
        return 0;
    case DRM_IOCTL_I915_GEM_USERPTR:
        ((struct drm_i915_gem_userptr *)argument)->handle = ++last_handle;
        return 0;
    case DRM_IOCTL_SYNCOBJ_CREATE:
        ((struct drm_syncobj_create *)argument)->handle = ++last_handle;
        return 0;
    case DRM_IOCTL_I915_GEM_MMAP: {
        struct drm_i915_gem_mmap *map = argument;
        void *memory = mmap(NULL, map->size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        map->addr_ptr = (uintptr_t)memory;
        return 0;
    }
    case DRM_IOCTL_SYNCOBJ_QUERY: {
        struct drm_syncobj_timeline_array *query = argument;
        uint64_t *points = (uint64_t *)query->points;
        for (unsigned index = 0; index < query->count_handles; index++) points[index] = FINISHED;
        return 0;
    }
    case DRM_IOCTL_I915_QUERY:
        // As on a kernel too old to know it, so the driver falls back on its own tables.
        errno = EINVAL;
        return -1;
    default:
        return 0;
    }
}

int ioctl(int fd, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    if (_IOC_TYPE(request) == DRM_IOCTL_BASE) return answer(request, argument);
    int (*real_ioctl)(int, unsigned long, ...) = dlsym(RTLD_NEXT, "ioctl");
    return real_ioctl(fd, request, argument);
}
