find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui LinguistTools PrintSupport Svg Test Widgets)
find_package(QCustomPlotQt6 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(tl-expected REQUIRED)

# For libraries that Debian ships without a CMake package. OpenCV's comes only with all of its modules and Qt 5.
function(import_library target header library)
    find_path(${library}_INCLUDE_DIR ${header} PATH_SUFFIXES opencv4 REQUIRED)
    find_library(${library}_LIBRARY ${library} REQUIRED)
    add_library(${target} UNKNOWN IMPORTED)
    set_target_properties(${target} PROPERTIES
        IMPORTED_LOCATION ${${library}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${${library}_INCLUDE_DIR})
endfunction()

import_library(OpenCV::core opencv2/core.hpp opencv_core)
import_library(OpenCV::imgproc opencv2/imgproc.hpp opencv_imgproc)
import_library(OpenCV::ml opencv2/ml.hpp opencv_ml)
import_library(XGBoost::xgboost xgboost/c_api.h xgboost)
import_library(Csv::csv csv.h csv)
import_library(Tiff::tiff tiffio.h tiff)
import_library(Yaml::yaml-cpp yaml-cpp/yaml.h yaml-cpp)
