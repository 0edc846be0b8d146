# adopt.sh CHECKOUT WAY: a project elsewhere takes cairn in one of four ways, and runs the README's first program.
set -euo pipefail
checkout=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

configure_cairn() {
    cmake -S "$checkout" -B cairn-build -G Ninja -DBUILD_TESTING=OFF -DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON
}

case $2 in
install)
    configure_cairn
    cmake --install cairn-build --prefix "$scratch/cairn"
    take='find_package(cairn 0.1 REQUIRED)'
    ;;
archive)
    configure_cairn
    (cd cairn-build && cpack)
    mkdir cairn && tar -xf cairn-build/cairn-*.tar.gz -C cairn --strip-components 1
    take='find_package(cairn 0.1 REQUIRED)'
    ;;
fetch)
    git init --quiet --initial-branch main origin
    cp -r "$checkout"/{CMakeLists.txt,LICENSE,include,examples,tests} origin
    git -C origin add . && git -C origin -c user.name=test -c user.email=test@example.invalid commit --quiet -m Copy
    take="include(FetchContent)
          FetchContent_Declare(cairn GIT_REPOSITORY file://$scratch/origin GIT_TAG main)
          FetchContent_MakeAvailable(cairn)"
    ;;
subdirectory)
    take="add_subdirectory(\"$checkout\" cairn)"
    ;;
esac

mkdir app
awk '/^```/ && inside { exit } inside { print } /^```cpp/ { inside = 1 }' "$checkout/README.md" >app/main.cpp
(($(wc -l <app/main.cpp) <= 15))
cat >app/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(app CXX)
include(CTest)
$take
add_executable(app main.cpp)
target_link_libraries(app PRIVATE cairn::cairn)
add_executable(quick EXCLUDE_FROM_ALL main.cpp)
set_target_properties(quick PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(quick PRIVATE cairn::compiled)
END
cmake -S app -B app-build -G Ninja -DCMAKE_PREFIX_PATH="$scratch/cairn" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
cmake --build app-build
[[ $(app-build/app) == 60\ * ]]
[[ -z $(find app-build -name 'libcairn*') ]]

# finds REQUEST: whether the installed package answers `find_package(cairn REQUEST)`.
finds() {
    mkdir -p asker
    printf 'cmake_minimum_required(VERSION 3.25)\nproject(asker CXX)\nfind_package(cairn %s)\nif(NOT cairn_FOUND)\nmessage(FATAL_ERROR refused)\nendif()\n' \
        "$1" >asker/CMakeLists.txt
    cmake -S asker -B asker-build -G Ninja -Ucairn_DIR -DCMAKE_PREFIX_PATH="$scratch/cairn" >asker.log 2>&1
}
refuses() { ! finds "$1" && grep -q "$2" asker.log || { echo "FAILED: cairn $1 is not refused with: $2" && exit 1; }; }
if [[ $2 == install ]]; then
    for request in '' 0 0.1.0 0.2 '0.0...<1' '0.1 COMPONENTS compiled' 'OPTIONAL_COMPONENTS nonsense'; do finds "$request"; done
    for request in 0.0.1 '0.0.1 COMPONENTS nonsense' 0.99 1.0; do refuses "$request" 'requested version'; done
    refuses 'COMPONENTS nonsense' 'no component nonsense'
    refuses '0.1 COMPONENTS compiled nonsense' 'no component nonsense'
fi

# The other ways take the compiled part as this project does, or as this way does.
if [[ $2 == install ]]; then
    cmake --build app-build --target quick --parallel 1
    [[ $(app-build/quick) == "$(app-build/app)" ]]
fi

# cairn brought no tests, programs or warning flags of its own.
[[ $(ctest --test-dir app-build --show-only) == *'Total Tests: 0'* ]]
[[ $(grep -c '"command"' app-build/compile_commands.json) == 1 ]]
! grep -e ' -W' app-build/compile_commands.json
