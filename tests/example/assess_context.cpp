// SPDX-License-Identifier: GPL-3.0-or-later
// Loads an exported model and rates low grass beside a puddle, with the engine library alone.
#include "model/engine/assessment.h"
#include "model/engine/model_file.h"

#include <fstream>
#include <iostream>

int main(int argc, char** argv)
{
    using namespace beliefnet;
    std::ifstream stream(argc > 1 ? argv[1] : "model.json");
    const auto file = readModelFile(std::string(std::istreambuf_iterator(stream), {}));
    if (!file) {
        std::cerr << "cannot read the model: " << file.error() << '\n';
        return 1;
    }
    const Ontology& ontology = file->knowledge.ontology;
    const ClassId puddle = ontology.find("water_puddle_small").value();
    Context context{.target = ontology.find("vegetation_grass_low").value(), .tau = file->tau};
    context.neighbours = {{RegionId{1}, puddle, Relation::LowRight, Metres{0.4F}}};
    context.classGaps = {{puddle, Metres{0.4F}, RegionId{1}}};
    context.tags = {{"ground", "wet"}};
    context.measurements[Measure::Roughness] = 0.3F;

    const Assessment answer = assess(*file->model, file->knowledge, context);
    std::cout << "level " << answer.level.value().value() << ", likely " << answer.likely.lowest.value() << " to "
              << answer.likely.highest.value() << '\n';
}
