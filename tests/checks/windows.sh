#!/bin/sh
# MinGW-w64 builds the DLL, which needs only Windows' own, and says which programs it leaves out. The tests pass under
# Wine, on Win32 threads and on each of SSE2, AVX2 and AVX-512 that this CPU has.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh
. tools/cross.sh

triplet=x86_64-w64-mingw32
need cmake ninja-build gcc-mingw-w64-x86-64-win32 wine wine64
build_cmocka windows $triplet
cmake --preset windows 2>&1 | grep "Leaving out grid-life: .*POSIX" ||
    die "The build did not say what it left out."
build windows

imports=$($triplet-objdump -p build/windows/bin/libgrid.dll | sed -n 's/.*DLL Name: //p' | sort | xargs)
[ "$imports" = "KERNEL32.dll msvcrt.dll" ] || die "The DLL needs $imports."

# Whether a misaligned spill crashes is a matter of chance, so none may be left. src/core/simd.h has the reason.
$triplet-objdump --disassemble build/windows/bin/libgrid.dll >build/windows/libgrid.s
grep -q '%zmm' build/windows/libgrid.s || die "The DLL lacks the AVX paths."
if grep -Em 3 'vmov(dqa|ap[sd]).*%[yz]mm' build/windows/libgrid.s; then die "The DLL has aligned AVX moves."; fi

# A Windows of its own, with no offer to download .NET or a browser, and no debugger to wait on after a crash.
export WINEPREFIX="$PWD/build/windows/wine" WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe,winemenubuilder.exe='
mkdir -p "$WINEPREFIX"
# Started here, the server and its services stay up between tests, and hold no test's output open.
trap 'wineserver --kill' EXIT
trap 'exit 130' INT TERM
wineserver --persistent
wine wineboot --init >build/windows/wine.log 2>&1 || die "Wine did not start. See build/windows/wine.log"
run_tests windows -E '\.portable$'
