"""The processor that kernels are compiled for. It decides how fast games are dealt, but never which."""

import os
from contextlib import suppress
from typing import Any, NamedTuple


class Processor(NamedTuple):
    triple: str
    name: str
    features: str

    @property
    def has_avx512(self) -> bool:
        return "+avx512bw" in self.features.split(",")

    @property
    def widths(self) -> tuple[int, int]:
        """Return the lanes of a vector, and of a group. Four registers to a value leave room for a loop's values."""
        if self.has_avx512:
            return 32, 128
        return (16, 64) if "+avx2" in self.features.split(",") else (8, 32)

    def target_machine(self) -> Any:
        """Return LLVM's target machine, set up as numba sets up its own."""
        from llvmlite import binding

        binding.initialize_native_target()
        binding.initialize_native_asmprinter()
        target = binding.Target.from_triple(self.triple)
        reloc = {"x86": "static", "ppc": "pic"}.get(target.name[:3], "default")
        return target.create_target_machine(self.name, self.features, 3, reloc, "jitdefault", jit=True)


def this_processor() -> Processor:
    """Return this processor, or the one that NUMBA_CPU_NAME and NUMBA_CPU_FEATURES describe."""
    from llvmlite import binding

    features = ""
    with suppress(RuntimeError):  # LLVM cannot tell on every system
        features = binding.get_host_cpu_features().flatten()
    name = os.environ.get("NUMBA_CPU_NAME", binding.get_host_cpu_name())
    features = os.environ.get("NUMBA_CPU_FEATURES", "" if name == "generic" else features)
    return Processor(binding.get_process_triple(), name, features)
