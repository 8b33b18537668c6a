// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/wording/class_names.h"

#include <QCoreApplication>
#include <QStringList>

#include <unordered_map>

namespace beliefnet {

QString classPhrase(ClassId id, const Ontology& ontology)
{
    static const std::unordered_map<std::string_view, const char*> phrases{
        {"any", QT_TRANSLATE_NOOP("Class", "any region")},
        {"unlabelled", QT_TRANSLATE_NOOP("Class", "unlabelled patch")},
        {"trail", QT_TRANSLATE_NOOP("Class", "trail")},
        {"trail_smooth", QT_TRANSLATE_NOOP("Class", "smooth trail")},
        {"trail_rough", QT_TRANSLATE_NOOP("Class", "rough trail")},
        {"trail_paved", QT_TRANSLATE_NOOP("Class", "paving")},
        {"trail_paved_smooth", QT_TRANSLATE_NOOP("Class", "smooth paving")},
        {"trail_paved_cracked", QT_TRANSLATE_NOOP("Class", "cracked paving")},
        {"trail_paved_broken", QT_TRANSLATE_NOOP("Class", "broken paving")},
        {"trail_hardcore", QT_TRANSLATE_NOOP("Class", "gravel")},
        {"trail_hardcore_smooth", QT_TRANSLATE_NOOP("Class", "smooth gravel")},
        {"trail_hardcore_rough", QT_TRANSLATE_NOOP("Class", "rough gravel")},
        {"trail_hardcore_loose", QT_TRANSLATE_NOOP("Class", "loose gravel")},
        {"trail_hardcore_rutted", QT_TRANSLATE_NOOP("Class", "rutted gravel")},
        {"trail_soil", QT_TRANSLATE_NOOP("Class", "dirt track")},
        {"trail_soil_smooth", QT_TRANSLATE_NOOP("Class", "smooth dirt track")},
        {"trail_soil_rough", QT_TRANSLATE_NOOP("Class", "rough dirt track")},
        {"trail_soil_rutted", QT_TRANSLATE_NOOP("Class", "rutted dirt track")},
        {"trail_soil_leafy", QT_TRANSLATE_NOOP("Class", "leafy dirt track")},
        {"trail_sand", QT_TRANSLATE_NOOP("Class", "sand")},
        {"trail_sand_firm", QT_TRANSLATE_NOOP("Class", "firm sand")},
        {"trail_sand_loose", QT_TRANSLATE_NOOP("Class", "loose sand")},
        {"trail_mud", QT_TRANSLATE_NOOP("Class", "mud")},
        {"trail_mud_shallow", QT_TRANSLATE_NOOP("Class", "shallow mud")},
        {"trail_mud_deep", QT_TRANSLATE_NOOP("Class", "deep mud")},
        {"trail_bridge", QT_TRANSLATE_NOOP("Class", "bridge")},
        {"trail_bridge_deck", QT_TRANSLATE_NOOP("Class", "bridge deck")},
        {"ground", QT_TRANSLATE_NOOP("Class", "open ground")},
        {"ground_rock", QT_TRANSLATE_NOOP("Class", "rocky ground")},
        {"ground_rock_slab", QT_TRANSLATE_NOOP("Class", "rock slab")},
        {"ground_rock_bed", QT_TRANSLATE_NOOP("Class", "rock bed")},
        {"ground_rock_rubble", QT_TRANSLATE_NOOP("Class", "rubble")},
        {"ground_earth", QT_TRANSLATE_NOOP("Class", "earth")},
        {"ground_earth_bare", QT_TRANSLATE_NOOP("Class", "bare earth")},
        {"ground_earth_bank", QT_TRANSLATE_NOOP("Class", "earth bank")},
        {"ground_earth_ditch", QT_TRANSLATE_NOOP("Class", "ditch")},
        {"ground_earth_mound", QT_TRANSLATE_NOOP("Class", "earth mound")},
        {"ground_litter", QT_TRANSLATE_NOOP("Class", "forest litter")},
        {"ground_litter_leaves", QT_TRANSLATE_NOOP("Class", "fallen leaves")},
        {"ground_litter_mulch", QT_TRANSLATE_NOOP("Class", "mulch")},
        {"ground_litter_branches", QT_TRANSLATE_NOOP("Class", "fallen branches")},
        {"ground_snow", QT_TRANSLATE_NOOP("Class", "snow")},
        {"ground_snow_thin", QT_TRANSLATE_NOOP("Class", "thin snow")},
        {"ground_snow_deep", QT_TRANSLATE_NOOP("Class", "deep snow")},
        {"ground_ice", QT_TRANSLATE_NOOP("Class", "ice")},
        {"ground_ice_sheet", QT_TRANSLATE_NOOP("Class", "sheet ice")},
        {"vegetation", QT_TRANSLATE_NOOP("Class", "vegetation")},
        {"vegetation_grass", QT_TRANSLATE_NOOP("Class", "grass")},
        {"vegetation_grass_low", QT_TRANSLATE_NOOP("Class", "low grass")},
        {"vegetation_grass_medium", QT_TRANSLATE_NOOP("Class", "medium grass")},
        {"vegetation_grass_tall", QT_TRANSLATE_NOOP("Class", "tall grass")},
        {"vegetation_complex", QT_TRANSLATE_NOOP("Class", "scrub")},
        {"vegetation_complex_low", QT_TRANSLATE_NOOP("Class", "low scrub")},
        {"vegetation_complex_medium", QT_TRANSLATE_NOOP("Class", "medium scrub")},
        {"vegetation_complex_tall", QT_TRANSLATE_NOOP("Class", "tall scrub")},
        {"vegetation_bush", QT_TRANSLATE_NOOP("Class", "bushes")},
        {"vegetation_bush_sparse", QT_TRANSLATE_NOOP("Class", "sparse bushes")},
        {"vegetation_bush_dense", QT_TRANSLATE_NOOP("Class", "dense bushes")},
        {"vegetation_tree", QT_TRANSLATE_NOOP("Class", "trees")},
        {"vegetation_tree_single", QT_TRANSLATE_NOOP("Class", "single tree")},
        {"vegetation_tree_sparse", QT_TRANSLATE_NOOP("Class", "sparse trees")},
        {"vegetation_tree_dense", QT_TRANSLATE_NOOP("Class", "dense trees")},
        {"vegetation_crop", QT_TRANSLATE_NOOP("Class", "crop")},
        {"vegetation_crop_low", QT_TRANSLATE_NOOP("Class", "low crop")},
        {"vegetation_crop_tall", QT_TRANSLATE_NOOP("Class", "tall crop")},
        {"vegetation_reeds", QT_TRANSLATE_NOOP("Class", "reeds")},
        {"vegetation_reeds_tall", QT_TRANSLATE_NOOP("Class", "tall reeds")},
        {"water", QT_TRANSLATE_NOOP("Class", "water")},
        {"water_puddle", QT_TRANSLATE_NOOP("Class", "puddle")},
        {"water_puddle_small", QT_TRANSLATE_NOOP("Class", "small puddle")},
        {"water_puddle_large", QT_TRANSLATE_NOOP("Class", "large puddle")},
        {"water_stream", QT_TRANSLATE_NOOP("Class", "stream")},
        {"water_stream_shallow", QT_TRANSLATE_NOOP("Class", "shallow stream")},
        {"water_stream_deep", QT_TRANSLATE_NOOP("Class", "deep stream")},
        {"water_body", QT_TRANSLATE_NOOP("Class", "open water")},
        {"water_body_still", QT_TRANSLATE_NOOP("Class", "still water")},
        {"water_marsh", QT_TRANSLATE_NOOP("Class", "marsh")},
        {"water_marsh_soft", QT_TRANSLATE_NOOP("Class", "soft marsh")},
        {"obstacle", QT_TRANSLATE_NOOP("Class", "obstacle")},
        {"obstacle_rock", QT_TRANSLATE_NOOP("Class", "rock")},
        {"obstacle_rock_small", QT_TRANSLATE_NOOP("Class", "small rock")},
        {"obstacle_rock_boulder", QT_TRANSLATE_NOOP("Class", "boulder")},
        {"obstacle_rock_cliff", QT_TRANSLATE_NOOP("Class", "cliff")},
        {"obstacle_wood", QT_TRANSLATE_NOOP("Class", "timber")},
        {"obstacle_wood_log", QT_TRANSLATE_NOOP("Class", "log")},
        {"obstacle_wood_stump", QT_TRANSLATE_NOOP("Class", "stump")},
        {"obstacle_wood_pile", QT_TRANSLATE_NOOP("Class", "woodpile")},
        {"obstacle_barrier", QT_TRANSLATE_NOOP("Class", "barrier")},
        {"obstacle_barrier_fence", QT_TRANSLATE_NOOP("Class", "fence")},
        {"obstacle_barrier_gate", QT_TRANSLATE_NOOP("Class", "gate")},
        {"obstacle_barrier_wall", QT_TRANSLATE_NOOP("Class", "wall")},
        {"obstacle_barrier_rail", QT_TRANSLATE_NOOP("Class", "guard rail")},
        {"obstacle_structure", QT_TRANSLATE_NOOP("Class", "structure")},
        {"obstacle_structure_building", QT_TRANSLATE_NOOP("Class", "building")},
        {"obstacle_structure_pole", QT_TRANSLATE_NOOP("Class", "pole")},
        {"obstacle_structure_sign", QT_TRANSLATE_NOOP("Class", "sign")},
        {"obstacle_object", QT_TRANSLATE_NOOP("Class", "object")},
        {"obstacle_object_debris", QT_TRANSLATE_NOOP("Class", "debris")},
        {"obstacle_object_equipment", QT_TRANSLATE_NOOP("Class", "equipment")},
        {"agent", QT_TRANSLATE_NOOP("Class", "anything mobile")},
        {"agent_person", QT_TRANSLATE_NOOP("Class", "person")},
        {"agent_person_pedestrian", QT_TRANSLATE_NOOP("Class", "pedestrian")},
        {"agent_person_rider", QT_TRANSLATE_NOOP("Class", "rider")},
        {"agent_animal", QT_TRANSLATE_NOOP("Class", "animal")},
        {"agent_animal_small", QT_TRANSLATE_NOOP("Class", "small animal")},
        {"agent_animal_large", QT_TRANSLATE_NOOP("Class", "large animal")},
        {"agent_vehicle", QT_TRANSLATE_NOOP("Class", "vehicle")},
        {"agent_vehicle_parked", QT_TRANSLATE_NOOP("Class", "parked vehicle")},
        {"agent_vehicle_moving", QT_TRANSLATE_NOOP("Class", "moving vehicle")},
        {"background", QT_TRANSLATE_NOOP("Class", "background")},
        {"background_sky", QT_TRANSLATE_NOOP("Class", "sky")},
        {"background_sky_open", QT_TRANSLATE_NOOP("Class", "open sky")},
        {"background_ego", QT_TRANSLATE_NOOP("Class", "own vehicle")},
        {"background_ego_body", QT_TRANSLATE_NOOP("Class", "own bonnet")},
    };
    const std::string& name = ontology.shownName(id);
    const auto known = phrases.find(name);
    return known == phrases.end() ? QString::fromStdString(name).replace(u'_', u' ')
                                  : QCoreApplication::translate("Class", known->second);
}

QString classWithArticle(ClassId id, const Ontology& ontology)
{
    //: The last words of class names that take "a" or "an". A language that needs no article puts a dash.
    const QStringList countable =
        QCoreApplication::translate("Class",
                                    "animal bank barrier bed boulder bridge building bush cliff deck ditch fence gate "
                                    "log marsh mound object obstacle pedestrian person pole puddle rail rider rock "
                                    "sign slab stream structure stump track trail tree vehicle wall woodpile")
            .split(u' ');
    QString phrase = classPhrase(id, ontology);
    if (!countable.contains(phrase.section(u' ', -1)) || phrase.isEmpty())
        return phrase;
    return (QStringView(u"aeiou").contains(phrase.front()) ? QCoreApplication::translate("Class", "an %1")
                                                           : QCoreApplication::translate("Class", "a %1"))
        .arg(phrase);
}

} // namespace beliefnet
