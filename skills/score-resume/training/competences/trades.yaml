# Model-written. The README beside this folder has the format.
- asks: ["reading blueprints", "interpreting construction drawings", "reading technical drawings and specifications", "blueprint reading"]
  titles: ["Carpenter", "Machinist", "Estimator", "Fabricator"]
  lines:
    - "Laid out walls from the architect's plans"
    - "Worked from prints to build one-off parts"
    - "Pulled dimensions off elevations and section details"
    - "Caught clashes between structural and mechanical sheets"
    - "Read blueprints for commercial jobs"
    - "Cut and fit spools from isometrics"
    - "Marked up redlines and as-builts on the plan set"
    - "Figured out what to build from the engineer's sketches and callouts"
    - "Interpreted shop drawings for steel stairs"
    - "Located sleeves and embeds from the S-sheets"
- asks: ["using hand and power tools", "operating power tools safely", "proficiency with hand tools", "working with shop tools"]
  titles: ["Carpenter", "Handyman", "Construction Laborer", "Assembler"]
  lines:
    - "Ran circular saws, nail guns and drills all day"
    - "Cut and smoothed steel with angle grinders and files"
    - "Fastened frames with impact drivers and torque wrenches"
    - "Broke out slab with a jackhammer and rotary hammer"
    - "Used hand and power tools to build sheds"
    - "Trimmed doors with planes, chisels and a router"
    - "Riveted panels with pneumatic guns"
    - "Handy with a Sawzall, chop saw and belt sander"
    - "Maintained and used my own tools on every job"
    - "Drilled, tapped and deburred brackets at the bench"
- asks: ["rough carpentry", "wood framing", "framing walls, floors and roofs", "structural carpentry"]
  titles: ["Framer", "Carpenter", "Framing Foreman"]
  lines:
    - "Snapped lines, plated and stood walls on 40 houses"
    - "Set trusses and nailed off sheathing"
    - "Cut rafters and stair stringers"
    - "Hung joists and glued down subfloor"
    - "Framed custom homes and additions"
    - "Built decks from ledger to railing"
    - "Put in headers and studs for new openings"
    - "Took houses from bare slab to dried-in shell"
    - "Did rough carpentry on apartment blocks"
    - "Replaced rotten sills and sistered beams"
- asks: ["finish carpentry", "installing trim and cabinets", "woodworking and millwork", "cabinetmaking"]
  titles: ["Finish Carpenter", "Cabinetmaker", "Trim Carpenter", "Joiner"]
  lines:
    - "Coped crown molding and mitered casings"
    - "Hung and shimmed 200 interior doors"
    - "Built walnut bookcases with dovetailed drawers"
    - "Scribed kitchen boxes to crooked walls"
    - "Installed cabinets in luxury homes"
    - "Fitted oak treads, newels and handrails"
    - "Made face frames and raised panels in a small shop"
    - "Ran baseboard and wainscot through a hotel"
    - "Did trim work for a custom builder"
    - "Second-fix joiner fitting skirting and architraves"
- asks: ["concrete work", "pouring and finishing concrete", "setting forms and placing concrete", "flatwork and foundations"]
  titles: ["Concrete Finisher", "Cement Mason", "Form Setter", "Concrete Laborer"]
  lines:
    - "Screeded, bull-floated and broomed driveways"
    - "Ran a ride-on power trowel over warehouse slabs"
    - "Tied rebar and vibrated mud into footings"
    - "Stamped and colored patios"
    - "Poured concrete for basements"
    - "Edged and jointed sidewalks, curb and gutter"
    - "Built and stripped gang panels for bridge piers"
    - "Handled the pump hose on 300-yard placements"
    - "Finished concrete to FF50"
    - "Raked out ready-mix and smoothed garage floors"
- asks: ["drywall installation", "hanging and finishing drywall", "drywall repair", "taping and patching walls"]
  titles: ["Drywall Installer", "Drywall Finisher", "Taper", "Plasterer"]
  lines:
    - "Screwed up 60 sheets of rock a day"
    - "Mudded and sanded joints to Level 5"
    - "Fixed doorknob holes and matched orange peel texture"
    - "Ran the bazooka and flat boxes"
    - "Hung drywall in office build-outs"
    - "Set corner bead and skim-coated ceilings"
    - "Boarded metal stud partitions with fire-rated gypsum"
    - "Cut out water-damaged Sheetrock and blended in new"
    - "Patched walls between tenants"
    - "Fixed and jointed plasterboard on new builds"
- asks: ["painting", "interior and exterior painting", "surface preparation and coating", "applying paints and finishes"]
  titles: ["Painter", "Industrial Painter", "Painter and Decorator"]
  lines:
    - "Cut in and rolled 15 apartments a month"
    - "Sprayed siding with an airless rig"
    - "Scraped, caulked and primed old Victorians"
    - "Blasted tanks and laid on epoxy to the specified mils"
    - "Painted offices and hallways"
    - "Stained and lacquered cabinet doors with HVLP"
    - "Masked rooms and brushed two coats of enamel on trim"
    - "Shot base and clear in a downdraft booth"
    - "Did exterior repaints all summer"
    - "Changed the color of whole houses, inside and out"
- asks: ["roofing", "installing and repairing roofs", "roof replacement", "commercial or residential roofing"]
  titles: ["Roofer", "Roofing Foreman", "Roofing Technician"]
  lines:
    - "Tore off and reshingled three houses a week"
    - "Heat-welded TPO seams on warehouses"
    - "Flashed chimneys, valleys and skylights"
    - "Laid underlayment, drip edge and ridge vent"
    - "Repaired storm-damaged roofs for insurers"
    - "Torched down modified bitumen"
    - "Put up standing seam on 12/12 pitches"
    - "Tracked down leaks and patched EPDM"
    - "Five years on a roofing crew"
    - "Rehung slate and clay tile on church tops"
- asks: ["flooring installation", "laying tile and flooring", "installing floor coverings", "tile setting"]
  titles: ["Flooring Installer", "Tile Setter", "Carpet Installer", "Floor Layer"]
  lines:
    - "Put down 800 square feet of LVP a day"
    - "Power-stretched and seamed carpet"
    - "Waterproofed showers and grouted porcelain"
    - "Nailed, sanded and sealed oak hardwood"
    - "Set tile in kitchens and baths"
    - "Self-leveled slabs and heat-welded sheet vinyl"
    - "Troweled thinset for large-format marble"
    - "Ripped out old linoleum and clicked in laminate"
    - "Installed flooring for a big-box retailer"
    - "Fitted underlay, tack strip and transitions"
- asks: ["construction labor", "general site work", "construction site experience", "assisting trades on job sites"]
  titles: ["Construction Laborer", "General Laborer", "Carpenter's Helper"]
  lines:
    - "Dug trenches, hauled lumber and cleaned up behind framers"
    - "Gutted interiors and filled dumpsters"
    - "Mixed mortar and stocked scaffolds for bricklayers"
    - "Shoveled asphalt and ran the plate compactor"
    - "Laborer on a high-rise construction site"
    - "Carried sheetrock up four flights"
    - "Put up silt fence and temporary barricades"
    - "Did whatever the foreman needed on new-build houses"
    - "Assisted carpenters and masons"
    - "Stripped forms and pulled nails on a bridge crew"
- asks: ["construction project management", "managing construction projects", "overseeing building projects from start to finish", "construction administration"]
  titles: ["Construction Project Manager", "Construction Manager", "Owner's Representative", "General Contractor"]
  lines:
    - "Delivered a $28M middle school on time and under GMP"
    - "Ran RFIs, submittals and change orders in Procore"
    - "Took 14 tenant fit-outs from buyout to closeout"
    - "Chaired OAC meetings and approved pay applications"
    - "Managed ground-up retail construction"
    - "Held budget and schedule for a highway interchange"
    - "Got 30 custom homes from permit to keys"
    - "Represented the owner on a hospital wing addition"
    - "Oversaw renovation projects up to $5M"
    - "Tracked cost-to-complete and critical path on a 200-unit complex"
- asks: ["supervising construction crews", "job site supervision", "coordinating subcontractors", "field leadership"]
  titles: ["Construction Superintendent", "Foreman", "Site Manager", "General Foreman"]
  lines:
    - "Lined out 14 carpenters every morning"
    - "Sequenced plumbers, electricians and drywallers on a three-week look-ahead"
    - "Ran the job from the trailer, keeping daily logs and calling inspections"
    - "Pushed a paving gang of nine"
    - "Supervised crews on apartment builds"
    - "Kept 20 subs on schedule and walked punch with them"
    - "Was the boss on the ground for a pipeline spread"
    - "Assigned journeymen and apprentices and signed their time"
    - "Coordinated subcontractors for a homebuilder"
    - "Super on a six-story hotel build"
- asks: ["construction estimating", "preparing bids and cost estimates", "quantity takeoffs", "pricing jobs"]
  titles: ["Estimator", "Quantity Surveyor", "Preconstruction Manager", "Cost Estimator"]
  lines:
    - "Counted fixtures and measured runs in Bluebeam to build our number"
    - "Leveled sub quotes for $40M of hard tenders"
    - "Figured labor and materials for kitchen remodels"
    - "Wrote Xactimate scopes for water losses"
    - "Estimated commercial roofing with a 30% win rate"
    - "Produced bills of quantities for housing schemes"
    - "Measured houses and told owners what repainting would run"
    - "Built conceptual budgets from schematic drawings using RSMeans"
    - "Did takeoffs for earthwork"
    - "Worked up unit rates in HeavyBid for DOT lettings"
- asks: ["knowledge of building codes", "code compliance", "obtaining permits and passing inspections", "applying local construction regulations"]
  titles: ["Building Inspector", "Plans Examiner", "Code Enforcement Officer", "Permit Coordinator"]
  lines:
    - "Reviewed plans against IBC egress and fire separation rules"
    - "Red-tagged decks that fell short of the IRC"
    - "Got sign-off from the city on every rough-in, first try"
    - "Answered plan-check comments and secured certificates of occupancy"
    - "Pulled permits in 12 jurisdictions"
    - "Checked ramps and restrooms for ADA clearances"
    - "Worked out occupant loads and allowable areas for new designs"
    - "Settled stair and guardrail questions with the AHJ"
    - "Brought old houses up to code"
    - "Cited illegal basement conversions and unapproved additions"
- asks: ["workplace safety compliance", "knowledge of OSHA regulations", "enforcing safety procedures", "following safe work practices"]
  titles: ["Safety Coordinator", "EHS Specialist", "Safety Manager", "Site Safety Officer"]
  lines:
    - "Led toolbox talks and filled out JHAs each morning"
    - "Kept the 300 log and investigated near misses"
    - "Stopped the job when harnesses or trench boxes were missing"
    - "Went 900 days without a lost-time injury on my crew"
    - "Audited the plant for OSHA compliance"
    - "Issued hot work and confined space permits"
    - "Cut TRIR from 4.1 to 1.2"
    - "Made sure everyone wore hard hats, glasses and gloves"
    - "Ran monthly safety inspections"
    - "Wrote risk assessments and method statements"
- asks: ["lockout/tagout", "hazardous energy control", "LOTO procedures", "isolating equipment for service"]
  titles: []
  lines:
    - "Hung my lock and verified zero voltage before opening panels"
    - "Bled air and hydraulic pressure and blocked rams before reaching in"
    - "Wrote machine-specific shutoff placards for 80 presses"
    - "Ran group lockboxes during plant outages"
    - "Followed LOTO on every conveyor repair"
    - "Racked out breakers and applied grounds under a clearance"
    - "Killed and padlocked the power before clearing jams"
    - "Blinded lines and chained valves ahead of vessel entry"
    - "Audited lockout/tagout annually for 40 mechanics"
    - "Hung red danger tags on shipboard systems for maintenance"
- asks: ["operating heavy equipment", "running excavators and loaders", "earthmoving machinery operation", "heavy equipment experience"]
  titles: ["Heavy Equipment Operator", "Excavator Operator", "Dozer Operator", "Operating Engineer"]
  lines:
    - "Cut to grade with a GPS-guided D6"
    - "Dug basements and sewer trenches with a Cat 320"
    - "Filled 100 trucks a day at a quarry from a 980 cab"
    - "Bladed county gravel roads"
    - "Operated backhoes and skid steers"
    - "Drove scrapers and articulated haulers on a dam job"
    - "Cleared and leveled lots with a Bobcat"
    - "Logged 6,000 seat hours on trackhoes"
    - "Ran an excavator around live utilities"
    - "Pushed and compacted fill at a landfill"
- asks: ["rigging", "crane operation", "lifting and hoisting heavy loads", "rigging and signaling"]
  titles: ["Rigger", "Crane Operator", "Ironworker", "Millwright"]
  lines:
    - "Picked slings and shackles by weight and center of gravity"
    - "Flew steel with a 90-ton Grove"
    - "Gave hand signs and radio calls on blind picks"
    - "Moved 20-ton dies with the overhead bridge and pendant"
    - "Rigged chillers onto rooftops"
    - "Set presses using chain falls, jacks and gantries"
    - "Checked capacity charts and set outriggers before each pick"
    - "Slung precast panels and handled tag lines"
    - "Operated a tower crane"
    - "Hung chain motors and truss from arena beams"
- asks: ["working at heights", "using ladders, lifts and scaffolds", "aerial lift operation", "fall protection practices"]
  titles: ["Tower Climber", "Scaffolder", "Roofer", "Lineman", "Ironworker"]
  lines:
    - "Climbed 300-foot cell towers, tied off the whole way"
    - "Ran conduit from scissors and 80-foot booms"
    - "Washed high-rise windows from a swing stage"
    - "Walked beams twelve stories up in a harness"
    - "Erected scaffolds around refinery vessels"
    - "Rappelled down turbine blades to make repairs"
    - "Spent most days in a bucket truck"
    - "Gaffed poles in all weather"
    - "Painted gables from 40-foot ladders"
    - "Pruned oaks from rope and saddle"
- asks: ["electrical installation", "installing wiring and fixtures", "commercial or residential electrical work", "running conduit and pulling wire"]
  titles: ["Electrician", "Journeyman Electrician", "Apprentice Electrician", "Wireman"]
  lines:
    - "Bent EMT and rigid for a hospital addition"
    - "Roughed in Romex and boxes on 60 houses"
    - "Upgraded services from 100 to 200 amps"
    - "Terminated switchgear, transformers and panelboards"
    - "Wired offices and retail stores"
    - "Hung lights and trimmed out switches and receptacles"
    - "Added circuits for EV chargers and hot tubs"
    - "Set cable tray and tugged 500 MCM feeders"
    - "Installed conduit to NEC"
    - "Replaced knob-and-tube and old fuse boxes"
- asks: ["electrical troubleshooting", "diagnosing electrical faults", "repairing electrical systems", "using multimeters and test equipment"]
  titles: ["Industrial Electrician", "Maintenance Electrician", "Electrical Technician", "Service Electrician"]
  lines:
    - "Traced shorts and open neutrals with a Fluke"
    - "Meggered motors to find failed windings"
    - "Figured out why breakers kept tripping and fixed it"
    - "Tracked a parasitic draw to a chafed harness"
    - "Troubleshot 480V three-phase circuits"
    - "Found and replaced burnt contactors and blown fuses"
    - "Did voltage drop checks on no-crank trucks"
    - "Located grounds on a ship's distribution board"
    - "Diagnosed electrical problems in appliances"
    - "Got dead outlets and flickering lights working again"
- asks: ["reading schematics", "interpreting wiring diagrams", "understanding electrical schematics", "working from circuit diagrams"]
  titles: ["Electronics Technician", "Panel Builder", "Industrial Electrician", "Avionics Technician"]
  lines:
    - "Followed ladder prints to find an open interlock"
    - "Built control panels point to point from the engineer's drawings"
    - "Used one-lines to plan switching"
    - "Traced signals through board drawings to the failed op-amp"
    - "Read schematics to repair welders"
    - "Looked up connector pinouts and splices to chase harness faults"
    - "Redlined loop sheets and elementaries after changes"
    - "Checked terminations against P&IDs and loop drawings"
    - "Interpreted wiring diagrams for rooftop units"
    - "Followed the symbols on the furnace door to find the bad relay"
- asks: ["PLC programming", "troubleshooting PLCs", "industrial automation and controls", "working with programmable controllers"]
  titles: ["Controls Engineer", "Automation Technician", "PLC Programmer", "Controls Technician"]
  lines:
    - "Wrote ladder logic in Studio 5000 for a bottling line"
    - "Went online with the S7 to find the missing input"
    - "Migrated SLC 500 racks to ControlLogix"
    - "Built HMI screens and mapped tags"
    - "Programmed PLCs for conveyors"
    - "Changed timers and interlocks so the palletizer stopped faulting"
    - "Commissioned remote I/O over EtherNet/IP"
    - "Coded batch sequences in structured text"
    - "Supported automation on twelve cells"
    - "Forced bits and edited rungs during startup"
- asks: ["motors and drives", "motor controls", "installing and troubleshooting VFDs", "AC/DC motor maintenance"]
  titles: ["Industrial Electrician", "Motor Technician", "Drives Technician"]
  lines:
    - "Set ramp and overload parameters on PowerFlex 525s"
    - "Rebuilt MCC buckets with new starters and heaters"
    - "Rewound stators up to 500 horsepower"
    - "Wired forward-reverse and star-delta circuits"
    - "Installed VFDs on pumps and fans"
    - "Changed brushes and dressed commutators"
    - "Tuned servos and swapped encoders"
    - "Cleared overcurrent trips on ABB inverters"
    - "Replaced motors on conveyors"
    - "Swapped leads to correct rotation on three-phase blowers"
- asks: ["low-voltage cabling", "structured cabling installation", "installing data and fiber lines", "terminating and testing cable"]
  titles: ["Cable Technician", "Low Voltage Installer", "Fiber Splicer", "Telecom Technician"]
  lines:
    - "Pulled and punched down 900 Cat6 drops"
    - "Fusion-spliced 288-count and shot it with an OTDR"
    - "Dressed racks and patch panels in IDF closets"
    - "Ran coax from the pole to customers' modems"
    - "Installed structured cabling in schools"
    - "Fished walls for speakers, cameras and access points"
    - "Certified links with a Fluke DSX"
    - "Crimped RJ45s and toned out unlabeled runs"
    - "Terminated fiber in cabinets"
    - "Hooked up homes to broadband, from drop to ONT"
- asks: ["fire alarm and security system installation", "installing alarm systems", "servicing life safety systems", "installing cameras and access control"]
  titles: ["Fire Alarm Technician", "Alarm Installer", "Security Systems Technician"]
  lines:
    - "Mounted and addressed smokes, pulls and horn strobes"
    - "Programmed Notifier and Simplex panels"
    - "Wired card readers, maglocks and strikes"
    - "Put door contacts and motion sensors in five homes a day"
    - "Installed IP cameras and recorders"
    - "Did annual NFPA 72 device testing"
    - "Cleared ground faults on SLC loops"
    - "Hooked up keypads and sirens and tested signals to the central station"
    - "Serviced fire alarms in hospitals"
    - "Tied in duct detectors and elevator recall"
- asks: ["plumbing", "installing and repairing plumbing systems", "fixing leaks and fixtures", "plumbing maintenance"]
  titles: ["Plumber", "Service Plumber", "Plumber's Apprentice"]
  lines:
    - "Sweated copper and ran PEX in new homes"
    - "Swapped water heaters, toilets and faucets"
    - "Snaked and jetted blocked drains"
    - "Roughed in DWV for a 90-unit building"
    - "Handled plumbing calls at an apartment complex"
    - "Replaced sewer laterals after camera inspections"
    - "Rebuilt flush valves and backflow preventers"
    - "Stopped drips under sinks and put in disposals"
    - "Repaired slab leaks and burst lines"
    - "Repiped old galvanized houses"
- asks: ["pipefitting", "fabricating and installing piping", "industrial piping systems", "process pipe installation"]
  titles: ["Pipefitter", "Steamfitter", "Sprinkler Fitter", "Pipe Fabricator"]
  lines:
    - "Calculated rolling offsets and beveled spools for the welder"
    - "Bolted up and torqued flanges during refinery turnarounds"
    - "Threaded and grooved schedule 40 mains"
    - "Hung chilled water and steam lines in a boiler room"
    - "Fit pipe from isometrics"
    - "Hydrotested new runs and set valves and traps"
    - "Bent stainless tubing with Swagelok connections"
    - "Aligned and tacked 12-inch elbows"
    - "Installed process piping in a dairy"
    - "Ran sprinkler branch lines and drops"
- asks: ["HVAC maintenance and repair", "servicing heating and cooling systems", "HVAC installation", "troubleshooting air conditioning"]
  titles: ["HVAC Technician", "HVAC Installer", "Heating Engineer", "Air Conditioning Mechanic"]
  lines:
    - "Changed out furnaces, condensers and coils"
    - "Checked superheat and subcooling on no-cool calls"
    - "Replaced capacitors, blowers and igniters"
    - "Kept 60 rooftop units and air handlers running"
    - "Serviced residential HVAC equipment"
    - "Put in mini-splits and brazed line sets"
    - "Got people's houses warm again on winter nights"
    - "Fixed stuck VAV boxes and economizers"
    - "Repaired heat pumps under warranty"
    - "Did spring AC tune-ups across 300 apartments"
- asks: ["commercial refrigeration", "refrigeration repair", "servicing refrigeration systems", "handling refrigerants"]
  titles: ["Refrigeration Technician", "Refrigeration Mechanic", "Ammonia Refrigeration Operator"]
  lines:
    - "Fixed walk-in coolers, freezers and ice machines"
    - "Maintained supermarket racks and display cases"
    - "Recovered, evacuated and weighed in R-404A"
    - "Changed compressors and TXVs on reach-ins"
    - "Repaired refrigeration for restaurants"
    - "Ran the ammonia engine room at a cold store"
    - "Kept Thermo King reefers holding temperature"
    - "Found leaks in evaporators and set defrost clocks"
    - "Serviced refrigerated cases overnight"
    - "Overhauled centrifugal chillers each winter"
- asks: ["preventive maintenance", "performing scheduled equipment maintenance", "routine servicing of machinery", "preventative maintenance programs"]
  titles: ["Maintenance Technician", "Maintenance Mechanic", "Lubrication Technician", "Building Engineer"]
  lines:
    - "Completed 120 PMs a month on time"
    - "Greased bearings and changed belts and filters by the calendar"
    - "Swapped wear parts before they could fail"
    - "Did 250- and 500-hour oil changes and checks on loaders"
    - "Performed preventive maintenance on packaging lines"
    - "Walked weekly lube and inspection routes"
    - "Set up quarterly upkeep intervals for 300 assets"
    - "Carried out 3M planned checks aboard ship"
    - "Serviced generators on a routine schedule"
    - "Cut breakdowns by a third with regular tune-ups"
- asks: ["building maintenance", "general facility repairs", "apartment maintenance", "handyman skills"]
  titles: ["Maintenance Technician", "Handyman", "Building Superintendent", "Facilities Technician"]
  lines:
    - "Fixed locks, leaks, lights and drywall across 240 units"
    - "Did make-readies between tenants"
    - "Took care of whatever broke at the school"
    - "Closed 15 resident tickets a day, from disposals to blinds"
    - "Handled general repairs for three offices"
    - "Replaced ceiling tiles, ballasts and door closers"
    - "Live-in super for a six-story walk-up"
    - "Kept hotel rooms in order with caulk, paint and new fixtures"
    - "Maintained a church building and hall"
    - "Did odd jobs for landlords, mending gutters, steps and screens"
- asks: ["industrial machinery repair", "mechanical troubleshooting", "repairing production equipment", "industrial maintenance"]
  titles: ["Industrial Mechanic", "Millwright", "Maintenance Mechanic", "Machine Repairer"]
  lines:
    - "Rebuilt gearboxes, pumps and conveyors"
    - "Got fillers and case packers running again after breakdowns"
    - "Replaced bearings, sprockets and chains on a sawmill line"
    - "Laser-aligned shafts and couplings"
    - "Repaired production machinery on third shift"
    - "Tracked a knocking press to a worn crank bushing"
    - "Answered line-down calls in a bakery plant"
    - "Tore down and overhauled crushers during outages"
    - "Troubleshot mechanical faults on extruders"
    - "Retimed cams on a cartoner that kept jamming"
- asks: ["hydraulics and pneumatics", "repairing hydraulic systems", "troubleshooting pneumatic equipment", "fluid power knowledge"]
  titles: ["Hydraulic Technician", "Fluid Power Mechanic", "Heavy Equipment Mechanic"]
  lines:
    - "Resealed cylinders and crimped new hoses"
    - "Set relief pressures and flow-tested piston pumps"
    - "Replaced solenoid valves, air actuators and FRLs"
    - "Found why the boom drifted and rebuilt the spool valve"
    - "Repaired hydraulics on garbage trucks"
    - "Charged accumulators on 800-ton presses"
    - "Bled and serviced landing gear actuators"
    - "Plumbed air lines and grippers on pick-and-place units"
    - "Troubleshot pneumatic clamps on fixtures"
    - "Flushed contaminated oil and changed servo valves"
- asks: ["using a CMMS", "managing maintenance work orders", "maintenance planning and scheduling", "keeping maintenance records"]
  titles: ["Maintenance Planner", "Maintenance Scheduler", "Maintenance Coordinator"]
  lines:
    - "Logged labor, parts and failure codes in Maximo"
    - "Kitted jobs and built the weekly plan for 20 mechanics"
    - "Cut the repair backlog from nine weeks to four"
    - "Loaded 1,500 assets and their service intervals into Fiix"
    - "Closed work orders in the CMMS daily"
    - "Raised notifications and confirmed jobs in SAP PM"
    - "Assigned tenants' repair tickets through Yardi"
    - "Kept a service history for every truck"
    - "Planned maintenance for annual shutdowns"
    - "Wrote down each fix in the equipment logbook"
- asks: ["facilities management", "managing building operations", "overseeing facility services and vendors", "leading a maintenance department"]
  titles: ["Facilities Manager", "Director of Facilities", "Maintenance Manager", "Chief Engineer"]
  lines:
    - "Responsible for upkeep of 600,000 square feet on three campuses"
    - "Held the janitorial, elevator and landscaping contracts"
    - "Built a five-year capital plan for roofs and chillers"
    - "Directed 14 tradespeople and custodians for a school district"
    - "Managed facilities for 40 bank branches"
    - "Kept headquarters running, from HVAC contractors to office moves"
    - "Owned a $3M repairs and utilities budget"
    - "Ran hard and soft FM for a hospital trust"
    - "Oversaw building operations at a museum"
    - "Headed the physical plant at a small college"
- asks: ["welding", "MIG and TIG welding", "stick and flux-core welding", "welding steel and aluminum"]
  titles: ["Welder", "Welder Fabricator", "Pipe Welder", "Structural Welder"]
  lines:
    - "Ran 6010 roots and 7018 caps in 6G"
    - "Laid beads on trailer frames ten hours a day"
    - "Passed X-ray on 98% of my joints"
    - "Walked the cup on sanitary stainless tube"
    - "Welded structural steel to D1.1"
    - "Burned rod on a pipeline for three seasons"
    - "Did GMAW and FCAW fillets in all positions"
    - "Fused cracked loader buckets and hardfaced the edges"
    - "TIG welded aluminum boat towers"
    - "Joined hull plate with vertical and overhead passes"
- asks: ["metal fabrication", "sheet metal work", "cutting, bending and forming metal", "fabricating parts from drawings"]
  titles: ["Fabricator", "Sheet Metal Worker", "Press Brake Operator", "Metal Worker"]
  lines:
    - "Set up the press brake and figured bend allowances"
    - "Laid out and knocked together duct transitions"
    - "Sheared, punched and rolled plate for tanks"
    - "Built handrails and gates from raw tube"
    - "Fabricated stainless counters for kitchens"
    - "Burned shapes on the plasma table and fit them up"
    - "Made one-off guards and brackets from steel stock"
    - "Shaped patch panels on an English wheel"
    - "Formed sheet metal enclosures"
    - "Sawed, coped and drilled beams in a structural shop"
- asks: ["CNC machining", "setting up and operating CNC machines", "running CNC mills and lathes", "CNC operation"]
  titles: ["CNC Machinist", "CNC Operator", "CNC Setup Technician"]
  lines:
    - "Touched off tools and set work offsets on Haas verticals"
    - "Kept three Mazak turning centers making chips"
    - "Changed inserts and adjusted wear comp to hold half a thou"
    - "Proved out first pieces on a five-axis DMG"
    - "Operated CNC lathes on second shift"
    - "Made bone screws on Citizen Swiss"
    - "Indicated fixtures and loaded programs at the Fanuc control"
    - "Cut titanium brackets on a horizontal with pallet changer"
    - "Set up CNC mills for short runs"
    - "Loaded blanks, hit cycle start and tweaked offsets"
- asks: ["CNC programming", "writing G-code", "CAM programming", "creating toolpaths"]
  titles: ["CNC Programmer", "CAM Programmer", "Programmer Machinist"]
  lines:
    - "Posted five-axis jobs from Mastercam"
    - "Wrote macros and canned cycles at the Fanuc control"
    - "Chose cutters, feeds and speeds and simulated in Vericut"
    - "Cut cycle time 30% with adaptive roughing in Fusion"
    - "Programmed CNC lathes and mills"
    - "Turned solid models into proven NC files"
    - "Nested laser jobs and output them from SigmaNEST"
    - "Built new parts conversationally in Mazatrol"
    - "Edited G-code by hand"
    - "Customized post-processors for a mill-turn"
- asks: ["manual machining", "operating manual lathes and mills", "tool and die work", "toolroom machining"]
  titles: ["Manual Machinist", "Tool and Die Maker", "Toolmaker"]
  lines:
    - "Turned shafts and single-pointed threads on a Monarch"
    - "Cut keyways on a Bridgeport"
    - "Surface-ground punches to two tenths"
    - "Built and sharpened progressive stamping sets"
    - "Machined repair parts on a manual lathe"
    - "Made bushings from bar stock, cranking the handles myself"
    - "Bored housings and dialed in four-jaw chucks"
    - "Fitted and spotted injection molds"
    - "Made jigs in the toolroom"
    - "Copied broken parts in steel for farmers at a job shop"
- asks: ["using precision measuring instruments", "measuring with calipers and micrometers", "dimensional inspection", "verifying tolerances with gauges"]
  titles: ["Machinist", "Quality Inspector", "CMM Operator", "Dimensional Inspector"]
  lines:
    - "Miked every tenth shaft to within half a thou"
    - "Ran CMM routines in PC-DMIS"
    - "Checked threads and bores with go/no-go plugs and pins"
    - "Did surface plate layouts with a height stand and indicator"
    - "Measured parts with calipers"
    - "Compared profiles on the optical comparator"
    - "Checked crank journals and cylinder taper against spec"
    - "Scanned weldments with a FARO arm"
    - "Verified dimensions on first articles"
    - "Read verniers and dial indicators to confirm size and runout"
- asks: ["GD&T", "geometric dimensioning and tolerancing", "tolerance analysis", "knowledge of ASME Y14.5"]
  titles: ["Dimensional Engineer", "CMM Programmer", "Mechanical Designer"]
  lines:
    - "Chose datums and applied true position and profile callouts"
    - "Ran worst-case and RSS stack-ups on a gearbox"
    - "Calculated bonus at MMC when checking hole patterns"
    - "Interpreted feature control frames for the shop"
    - "Applied GD&T to 200 drawings"
    - "Modeled assembly variation in 3DCS"
    - "Inspected flatness, runout and perpendicularity to the datum scheme"
    - "Designed functional gages from virtual condition"
    - "Taught Y14.5 to new designers"
    - "Converted plus-minus prints to position and profile controls"
- asks: ["operating production machinery", "machine operation", "setting up and running manufacturing equipment", "performing changeovers"]
  titles: ["Machine Operator", "Production Operator", "Press Operator", "Line Operator"]
  lines:
    - "Tended four injection molding presses"
    - "Kept a bottle filler going at 600 a minute"
    - "Loaded film, cleared jams and adjusted the bagger"
    - "Swapped dies and dialed in the next job in 20 minutes"
    - "Operated a slitter on rotating shifts"
    - "Fed blanks into a 200-ton stamping press"
    - "Watched temperatures and speeds on an extrusion line"
    - "Started up and shut down the corrugator"
    - "Ran packaging machines at a snack plant"
    - "Threaded the web and held register on a flexo"
- asks: ["assembly work", "assembling products from instructions", "mechanical assembly", "assembly line experience"]
  titles: ["Assembler", "Production Assembler", "Mechanical Assembler", "Assembly Technician"]
  lines:
    - "Put together 90 office chairs a shift"
    - "Fitted dashboards and seats at a 58-second takt"
    - "Built pumps from kits, torquing to spec"
    - "Pressed bearings and shimmed gears into new transmissions"
    - "Assembled dishwashers on a moving line"
    - "Screwed, glued and snapped parts into finished toys"
    - "Built catheters under a microscope following the traveler"
    - "Riveted wing ribs and skins in a jig"
    - "Did final assembly of tractors"
    - "Made up bikes and grills from the box for a retailer"
- asks: ["soldering", "electronic assembly", "circuit board rework", "building cable harnesses and PCBs"]
  titles: ["Electronic Assembler", "Solder Technician", "Rework Technician"]
  lines:
    - "Placed and reflowed 0402s by hand under a scope"
    - "Stuffed through-hole parts to IPC-A-610 Class 3"
    - "Reballed BGAs and fixed lifted pads"
    - "Stripped, tinned and pinned wire looms"
    - "Soldered connectors for avionics"
    - "Swapped phone charging ports with hot air and an iron"
    - "Touched up bridges and cold joints after wave"
    - "Added jumper wires to prototypes per J-STD-001"
    - "Assembled PCBs at an ESD bench"
    - "Recapped vintage amplifiers with iron and wick"
- asks: ["electronics testing and repair", "component-level troubleshooting", "using oscilloscopes and test instruments", "testing electronic equipment"]
  titles: ["Electronics Technician", "Test Technician", "Bench Technician", "Biomedical Equipment Technician"]
  lines:
    - "Probed failed boards to find shorted regulators"
    - "Aligned radios with a spectrum analyzer and signal generator"
    - "Fixed infusion pumps and patient monitors at the bench"
    - "Debugged power supplies that failed burn-in"
    - "Repaired electronics to component level"
    - "Brought dead TVs and amplifiers back to life"
    - "Isolated radar faults to the circuit card"
    - "Scoped clock and data lines on returned units"
    - "Tested assemblies with oscilloscopes"
    - "Ran ICT and functional checks and diagnosed the fallout"
- asks: ["manufacturing experience", "working in a production environment", "factory experience", "plant floor experience"]
  titles: ["Production Worker", "Machine Operator", "Assembler", "Production Supervisor"]
  lines:
    - "Six years on second shift making auto parts"
    - "Hit rate every day on a cereal line"
    - "Rotated among molding, trim and pack-out"
    - "Worked twelves at a paper mill"
    - "Production associate at an appliance factory"
    - "Poured and shook out castings in a foundry"
    - "Helped turn out 1,100 trucks a day"
    - "Built windows in a 400-person shop"
    - "Supported three manufacturing sites as engineer"
    - "Tracked scrap and output at a tire works"
- asks: ["production supervision", "leading a manufacturing team", "supervising shift operations", "managing plant production"]
  titles: ["Production Supervisor", "Plant Manager", "Shift Supervisor", "Production Manager"]
  lines:
    - "Ran nights for 45 workers on four packaging lines"
    - "Answered for output, scrap and attendance in the stamping department"
    - "Assigned people to machines and held the daily tier meeting"
    - "Headed a 220-employee factory"
    - "Supervised production of frozen meals"
    - "Coached and disciplined 30 union assemblers"
    - "Moved labor between cells to make the day's numbers"
    - "Foreman over the melt shop crew"
    - "Led a manufacturing team of 18"
    - "Raised OEE to 82% with my three line leads"
- asks: ["lean manufacturing", "continuous improvement", "applying lean and Six Sigma methods", "process improvement in operations"]
  titles: ["Continuous Improvement Engineer", "Lean Manager", "Industrial Engineer", "Operational Excellence Leader"]
  lines:
    - "Facilitated 20 kaizen events a year"
    - "Mapped the value stream and cut lead time in half"
    - "Took changeovers from 90 to 25 minutes with SMED"
    - "Rolled out 5S, kanban and standard work"
    - "Led lean projects saving $700K"
    - "Completed DMAIC projects on scrap"
    - "Rearranged the cell for one-piece flow and less walking"
    - "Ran gemba walks and coached A3s"
    - "Drove continuous improvement in a warehouse"
    - "Removed wasted steps so the same crew built 20% more"
- asks: ["quality inspection", "inspecting products for defects", "quality control checks", "in-process and final inspection"]
  titles: ["Quality Inspector", "Quality Control Technician", "QA Technician", "Receiving Inspector"]
  lines:
    - "Pulled AQL samples from incoming lots and accepted or rejected them"
    - "Looked over every piece for scratches, flash and short shots"
    - "Red-tagged bad parts and moved them to the hold cage"
    - "Signed off first articles before each run"
    - "Inspected finished garments for flaws"
    - "Verified fill weights, seals and date codes hourly"
    - "Graded lumber for knots and splits"
    - "Was the last pair of eyes before units shipped"
    - "Performed quality checks on castings"
    - "Compared welds with acceptance criteria and wrote NCRs"
- asks: ["root cause analysis", "corrective and preventive action", "investigating nonconformances", "CAPA management"]
  titles: ["Quality Engineer", "Reliability Engineer", "CAPA Specialist", "Supplier Quality Engineer"]
  lines:
    - "Answered customer complaints with 8D reports"
    - "Used five whys and fishbones to explain cracked housings"
    - "Traced recurring leaks to a worn die and stopped them for good"
    - "Closed 60 deviations with verified effectiveness checks"
    - "Led root cause investigations on field returns"
    - "Issued SCARs and confirmed suppliers' fixes held"
    - "Built fault trees after a compressor wreck"
    - "Got to the bottom of mislabeled cartons and error-proofed the step"
    - "Owned the CAPA system"
    - "Sectioned failed bearings to learn why they seized"
- asks: ["quality management systems", "ISO 9001 compliance", "conducting quality audits", "maintaining a QMS"]
  titles: ["Quality Manager", "Quality Systems Specialist", "Quality Auditor"]
  lines:
    - "Took the shop through its first AS9100 registration"
    - "Hosted the registrar's surveillance visits with no majors"
    - "Wrote the controlled procedures and chaired the annual review under clause 9.3"
    - "Checked each department against IATF 16949 clauses yearly"
    - "Maintained ISO 9001 certification"
    - "Ran document control and training records for 13485"
    - "Assessed 15 suppliers on site to VDA 6.3"
    - "Closed gaps ahead of Nadcap reaccreditation"
    - "Conducted internal audits of twelve processes"
    - "Built our certified procedures, forms and records from nothing"
- asks: ["statistical process control", "SPC", "process capability analysis", "using control charts"]
  titles: ["Quality Engineer", "Process Engineer", "SPC Coordinator"]
  lines:
    - "Raised Cpk on a critical bore from 0.9 to 1.67"
    - "Plotted X-bar and R every hour and reacted to trends"
    - "Ran gage R&R and Ppk studies in Minitab"
    - "Stopped the line when points fell outside three-sigma limits"
    - "Introduced SPC on eight presses"
    - "Separated special from common cause variation in fill weights"
    - "Applied Western Electric rules to etch rates"
    - "Set subgroup sizes and limits in InfinityQS"
    - "Taught operators to read control charts"
    - "Tracked coating thickness drift with I-MR plots"
- asks: ["good manufacturing practices", "working in a GMP environment", "cGMP compliance", "FDA-regulated manufacturing"]
  titles: ["Pharmaceutical Manufacturing Technician", "Bioprocess Technician", "GMP Quality Specialist"]
  lines:
    - "Executed batch records with second-person verification"
    - "Did line clearance between tablet lots"
    - "Gowned into Grade B for aseptic vial filling"
    - "Made drug product under 21 CFR 211"
    - "Followed cGMP in a vaccine plant"
    - "Recorded every step in real time to ALCOA standards"
    - "Enforced hairnet, jewelry and handwash rules in an SQF bakery"
    - "Reviewed device history records before lot release"
    - "Supported two FDA inspections"
    - "Logged cleaning and wrote deviations in a biologics suite"
- asks: ["calibration", "calibrating instruments", "instrumentation maintenance", "maintaining measurement equipment accuracy"]
  titles: ["Calibration Technician", "Instrument Technician", "Metrologist", "I&E Technician"]
  lines:
    - "Trimmed pressure transmitters with a HART communicator"
    - "Checked micrometers against NIST-traceable blocks"
    - "Recorded as-found and as-left readings on 4-20 mA loops"
    - "Zeroed and spanned flow meters and gas analyzers"
    - "Calibrated 1,200 gauges a year"
    - "Certified torque wrenches and scales in a 17025 lab"
    - "Stroked control valves and set positioners"
    - "Adjusted thermocouple readouts against a dry-block reference"
    - "Ran the calibration recall program"
    - "Worked in an Air Force PMEL"
- asks: ["production planning", "production scheduling", "material requirements planning", "capacity planning"]
  titles: ["Production Planner", "Master Scheduler", "Materials Planner", "Production Control Analyst"]
  lines:
    - "Decided what each line would run every week"
    - "Released shop orders and worked MRP exception messages"
    - "Sequenced jobs to minimize changeovers and hit ship dates"
    - "Balanced machine hours against the order book"
    - "Scheduled production for three plants"
    - "Owned the MPS across a 13-week horizon"
    - "Made sure parts arrived before each build started"
    - "Reshuffled the shop's queue when rush orders landed"
    - "Planned materials for 900 SKUs"
    - "Level-loaded work centers in SAP PP"
- asks: ["CAD drafting", "creating technical drawings", "3D modeling", "computer-aided design"]
  titles: ["Drafter", "CAD Technician", "Mechanical Designer", "BIM Modeler"]
  lines:
    - "Drew parts and assemblies in SolidWorks"
    - "Produced plan and profile sheets in Civil 3D"
    - "Turned engineers' redlines into finished prints"
    - "Detailed structural steel in Tekla"
    - "Drafted shop drawings in AutoCAD"
    - "Built Revit families and permit sets"
    - "Surfaced plastic housings in Creo"
    - "Laid out kitchens to scale on the computer for the cabinet shop"
    - "Created 3D models of fixtures"
    - "Released 400 dimensioned details from CATIA"
- asks: ["mechanical design", "designing mechanical components and assemblies", "product design and development", "machine design"]
  titles: ["Mechanical Engineer", "Mechanical Design Engineer", "Product Development Engineer"]
  lines:
    - "Sized shafts, gears and bearings for a new winch"
    - "Took a handheld scanner enclosure from sketch to tooling"
    - "Invented a latch mechanism that earned two patents"
    - "Selected materials and fits for pump internals"
    - "Designed sheet metal and cast components"
    - "Engineered custom conveyors and indexing tables"
    - "Iterated hinge prototypes until they survived 100,000 cycles"
    - "Created the suspension and frame for an electric scooter"
    - "Led mechanical design of a surgical stapler"
    - "Reworked molded parts for draft, snaps and fewer fasteners"
- asks: ["finite element analysis", "structural analysis", "stress calculations", "engineering simulation"]
  titles: ["Stress Engineer", "Structural Engineer", "FEA Analyst", "CAE Engineer"]
  lines:
    - "Meshed and solved bracket models in ANSYS"
    - "Wrote margins of safety for wing fittings"
    - "Sized beams and columns for wind and seismic loads"
    - "Predicted fatigue life of welded frames"
    - "Ran nonlinear FEA in Abaqus"
    - "Modeled crash events in LS-DYNA"
    - "Checked buckling and deflection by hand and in Nastran"
    - "Load-rated 40 highway bridges"
    - "Performed stress analysis of pressure vessels"
    - "Found resonant modes on the computer before parts were built"
- asks: ["circuit design", "PCB design and layout", "electronic hardware development", "analog and digital design"]
  titles: ["Hardware Engineer", "Electronics Engineer", "PCB Designer"]
  lines:
    - "Captured schematics and routed eight-layer boards in Altium"
    - "Created a 95%-efficient buck converter"
    - "Picked parts and simulated amplifiers in LTspice"
    - "Took a sensor board through three spins and EMC testing"
    - "Designed circuits for hearing aids"
    - "Length-matched DDR4 and controlled impedance"
    - "Architected a low-noise front end for a 24-bit ADC"
    - "Drew up a battery charger in KiCad and brought it up"
    - "Did PCB layout for motor drives"
    - "Engineered the RF matching network for a Bluetooth tag"
- asks: ["electrical power system design", "power distribution engineering", "load calculations and one-line diagrams", "electrical design for buildings"]
  titles: ["Electrical Engineer", "Power Systems Engineer", "Substation Engineer", "Electrical Designer"]
  lines:
    - "Sized feeders, transformers and generators for a hospital"
    - "Ran short-circuit and arc flash studies in SKM"
    - "Produced lighting plans and panel schedules for schools"
    - "Set relay coordination for a 138 kV substation"
    - "Designed power distribution for data centers"
    - "Laid out grounding grids and duct banks"
    - "Specified switchgear, UPS and transfer schemes"
    - "Modeled feeder voltage drop in CYME"
    - "Prepared one-lines and load calculations"
    - "Worked out service size and circuiting for restaurant fit-outs"
- asks: ["civil site design", "grading and drainage design", "land development engineering", "roadway and stormwater design"]
  titles: ["Civil Engineer", "Land Development Engineer", "Civil Designer", "Highway Engineer"]
  lines:
    - "Sized detention ponds and culverts in HydroCAD"
    - "Laid out lots, streets and utilities for a 200-home subdivision"
    - "Set horizontal and vertical alignments to AASHTO"
    - "Balanced cut and fill on a 40-acre warehouse pad"
    - "Designed grading for retail sites"
    - "Modeled floodplains in HEC-RAS"
    - "Prepared erosion control and sewer profile sheets"
    - "Figured out where rain would go on new parking lots"
    - "Produced roadway plans for the DOT"
    - "Drew up roundabouts and ADA curb ramps"
- asks: ["land surveying", "construction layout and staking", "using total stations and GPS", "field survey work"]
  titles: ["Land Surveyor", "Survey Technician", "Party Chief", "Instrument Operator"]
  lines:
    - "Shot topo with a Trimble rover"
    - "Found pins and set property corners"
    - "Ran level loops and closed traverses"
    - "Pounded hubs and marked cut and fill for curb"
    - "Performed boundary and ALTA surveys"
    - "Set out gridlines and anchor bolts with a robotic gun"
    - "Retraced old deeds on the ground and drew plats"
    - "Held the rod and prism on a two-man crew"
    - "Staked highways and bridges"
    - "Established control points for a tunnel"
- asks: ["manufacturing process engineering", "developing and optimizing production processes", "launching new products into manufacturing", "designing tooling and work instructions"]
  titles: ["Manufacturing Engineer", "Process Engineer", "NPI Engineer", "Industrial Engineer"]
  lines:
    - "Wrote routings and build steps for 150 part numbers"
    - "Ran DOEs on molding parameters to lift yield nine points"
    - "Specified, bought and ramped a robotic weld cell"
    - "Balanced the line from time studies"
    - "Developed processes for battery assembly"
    - "Took prototypes to 5,000 units a week"
    - "Created fixtures that halved load time"
    - "Authored PFMEAs and control plans for a new axle"
    - "Optimized production of resins"
    - "Scaled a reaction from pilot to a 4,000-gallon vessel"
- asks: ["validation testing", "equipment qualification", "design verification and validation", "writing and executing test protocols"]
  titles: ["Validation Engineer", "Test Engineer", "Verification Engineer"]
  lines:
    - "Authored IQ, OQ and PQ for a blister line"
    - "Put prototypes through vibration, drop and thermal cycling"
    - "Ran the DVP&R for a seat mechanism"
    - "Temperature-mapped autoclaves and freezers"
    - "Validated cleaning processes for three drug products"
    - "Proved each requirement was met and kept the trace matrix"
    - "Led FAT and SAT on new fillers"
    - "Instrumented engines and ran durability cycles on the dyno"
    - "Executed verification protocols for a glucose meter"
    - "Showed three consecutive lots met acceptance criteria before launch"
- asks: ["automotive repair", "vehicle maintenance and repair", "servicing cars and light trucks", "auto mechanic experience"]
  titles: ["Automotive Technician", "Auto Mechanic", "Lube Technician", "Master Technician"]
  lines:
    - "Flagged 50 hours a week at a Toyota dealership"
    - "Replaced timing belts, water pumps and struts"
    - "Did oil changes, tune-ups and coolant flushes"
    - "Swapped clutches and CV axles on imports"
    - "Repaired cars at an independent garage"
    - "Kept 60 police cruisers on the road"
    - "Turned wrenches on Fords and Chevys for ten years"
    - "Completed recalls and 60,000-mile packages"
    - "Serviced customer vehicles bumper to bumper"
    - "Changed alternators and starters in people's driveways"
- asks: ["vehicle diagnostics", "using diagnostic scan tools", "diagnosing engine and drivability problems", "automotive troubleshooting"]
  titles: ["Diagnostic Technician", "Drivability Technician", "Master Automotive Technician"]
  lines:
    - "Pulled codes and read fuel trims to pin down misfires"
    - "Smoke-tested EVAP leaks behind check lights"
    - "Scoped cam and crank signals on no-starts"
    - "Found CAN bus faults other shops gave up on"
    - "Diagnosed intermittent stalling on hybrids"
    - "Hooked up Cummins Insite to chase derates"
    - "Used freeze-frame data and road tests to reproduce complaints"
    - "Figured out what was wrong with cars before parts were ordered"
    - "Used Snap-on scan tools daily"
    - "Ran compression and leak-down tests on rough idlers"
- asks: ["brake and suspension repair", "tire service and wheel alignment", "steering and brake work", "undercar service"]
  titles: ["Brake Technician", "Tire Technician", "Alignment Technician"]
  lines:
    - "Replaced pads, rotors and calipers and bled the lines"
    - "Set camber, caster and toe on a Hunter rack"
    - "Mounted and balanced 40 a day, including run-flats"
    - "Pressed in ball joints and changed tie rods"
    - "Did brake jobs on fleet vans"
    - "Swapped shocks, struts and control arms"
    - "Patched flats and reset TPMS sensors"
    - "Relined drums and set slack adjusters on trailers"
    - "Performed four-wheel alignments on trucks"
    - "Fixed pulls, shimmies and front-end clunks"
- asks: ["diesel engine repair", "heavy truck maintenance", "servicing diesel equipment", "fleet mechanic experience"]
  titles: ["Diesel Mechanic", "Fleet Technician", "Heavy Equipment Mechanic", "Bus Mechanic"]
  lines:
    - "Did in-frames on Cummins ISX and Detroit DD15"
    - "Replaced injectors, turbos and EGR coolers"
    - "Cleared DPF and DEF faults on Freightliners"
    - "Kept 70 school buses roadworthy"
    - "Repaired diesel trucks and trailers"
    - "Ran overheads and changed clutches on Class 8 tractors"
    - "Fixed dozers and excavators in the field"
    - "Answered roadside calls for broken-down semis"
    - "Maintained a refuse fleet"
    - "Wrenched on Humvees and LMTVs in the motor pool"
- asks: ["collision repair", "auto body work", "repairing and refinishing damaged vehicles", "body and frame repair"]
  titles: ["Auto Body Technician", "Collision Technician", "Panel Beater", "Automotive Refinisher"]
  lines:
    - "Pulled unibodies back to spec on a Car-O-Liner"
    - "Sectioned quarter panels and hung new doors"
    - "Spread filler and block-sanded fenders"
    - "Blended tri-coat pearls to an invisible match"
    - "Repaired collision damage for insurers"
    - "Pushed out hail dents without repainting"
    - "Put wrecked cars back together"
    - "Plastic-welded bumpers and set panel gaps"
    - "Did body work on classic trucks"
    - "Cut out rust and grafted in new rockers"
- asks: ["service advising", "writing repair orders", "explaining vehicle repairs to customers", "automotive service writing"]
  titles: ["Service Advisor", "Service Writer", "Assistant Service Manager"]
  lines:
    - "Greeted 20 drivers a day in the lane and noted their concerns"
    - "Phoned owners with the technician's findings and got approval"
    - "Averaged 2.4 hours per RO with 95 CSI"
    - "Did walk-arounds and recommended mileage-based maintenance"
    - "Wrote repair orders at a Honda dealer"
    - "Quoted parts and labor and promised pickup times"
    - "Was the go-between for mechanics and car owners"
    - "Sold needed brake and tire work from multipoint results"
    - "Advised customers on truck service"
    - "Arranged loaners and warranty coverage, then reviewed the bill at pickup"
- asks: ["aircraft maintenance", "inspecting and repairing aircraft", "airframe and powerplant work", "aviation maintenance experience"]
  titles: ["Aircraft Mechanic", "A&P Mechanic", "Aviation Maintenance Technician", "Crew Chief"]
  lines:
    - "Did C-checks on 737s and A320s"
    - "Changed wheels, brakes and engines on the overnight line"
    - "Signed off annuals and 100-hours on Cessnas"
    - "Crewed F-16s, clearing write-ups between sorties"
    - "Repaired regional aircraft at an MRO"
    - "Borescoped turbines and rigged flight controls"
    - "Tracked and balanced rotors on Black Hawks"
    - "Fixed jets at the gate so they left on time"
    - "Performed airframe inspections on Gulfstreams"
    - "Drilled out corroded skin and riveted doublers per the SRM"
- asks: ["knowledge of FAA regulations", "aviation regulatory compliance", "maintaining airworthiness records", "working under FAR Part 121, 135 or 145"]
  titles: ["Aircraft Records Specialist", "Director of Maintenance", "Aviation Quality Inspector"]
  lines:
    - "Researched ADs and service bulletins for 14 jets"
    - "Made return-to-service logbook entries and filed 337s"
    - "Issued 8130-3 tags at a repair station"
    - "Revised the GMM and got it accepted by the FSDO"
    - "Ensured FAA compliance for a charter operator"
    - "Applied MEL deferrals and tracked their expiry"
    - "Traced life-limited components back to birth"
    - "Checked crew duty and rest against federal limits"
    - "Audited airworthiness records at lease return"
    - "Held RII authority at a regional airline"
- asks: ["ramp operations", "aircraft ground handling", "loading and servicing aircraft", "operating ground support equipment"]
  titles: ["Ramp Agent", "Line Service Technician", "Baggage Handler", "Aircraft Fueler"]
  lines:
    - "Marshaled jets in and pushed them back"
    - "Stacked bags in the belly on 35-minute turns"
    - "Pumped Jet A and towed Citations at an FBO"
    - "Deiced wings from the bucket"
    - "Worked the ramp at a hub airport"
    - "Drove tugs, belts and K-loaders"
    - "Chocked, coned and hooked up power at the gate"
    - "Dumped lavs and filled potable water on planes"
    - "Loaded cargo aircraft overnight"
    - "Locked ULDs in place to the weight and balance sheet"
- asks: ["forklift operation", "operating powered industrial trucks", "driving forklifts and pallet jacks", "using material handling equipment"]
  titles: ["Forklift Operator", "Reach Truck Operator", "Material Handler", "Lift Driver"]
  lines:
    - "Put away skids 30 feet up on a stand-up reach"
    - "Ran a propane sit-down on the dock"
    - "Moved paper rolls with a clamp"
    - "Drove a hi-lo feeding the press lines"
    - "Operated a forklift for five years without damage"
    - "Worked narrow aisles on a wire-guided turret"
    - "Shifted lumber bundles with a side loader"
    - "Logged 4,000 hours on Crown and Raymond lifts"
    - "Used electric pallet jacks to stage freight"
    - "Counterbalance FLT in a builders' yard"
- asks: ["order picking", "picking and packing orders", "order fulfillment", "pulling and preparing orders for shipment"]
  titles: ["Order Picker", "Picker Packer", "Order Selector", "Fulfillment Associate"]
  lines:
    - "Selected 220 cases an hour by voice headset"
    - "Grabbed items from bins into totes at 99.8% accuracy"
    - "Boxed, padded and labeled online purchases"
    - "Built store pallets from a list in the freezer"
    - "Picked and packed 300 orders a shift"
    - "Shopped the aisles for curbside customers"
    - "Gathered parts for each ticket and sent them to the dock"
    - "Beat rate in singles and multis at Amazon"
    - "Fulfilled wholesale orders for salons"
    - "Walked twelve miles a day filling carts from a scanner"
- asks: ["shipping and receiving", "processing inbound and outbound shipments", "receiving deliveries", "preparing shipping documents"]
  titles: ["Shipping and Receiving Clerk", "Receiver", "Shipping Clerk", "Dock Coordinator"]
  lines:
    - "Checked incoming freight against packing slips and POs"
    - "Printed BOLs and booked LTL pickups"
    - "Weighed and labeled 200 parcels a day in WorldShip"
    - "Noted shortages and damage before signing for trucks"
    - "Ran shipping and receiving for a machine shop"
    - "Booked goods in and raised dispatch notes"
    - "Worked the back door of a supermarket, counting in vendors"
    - "Sent ASNs and sealed trailers"
    - "Received 15 deliveries a day"
    - "Logged everything that came in or left through the dock"
- asks: ["loading and unloading trucks", "handling freight", "manual material handling", "loading trailers and containers"]
  titles: ["Dock Worker", "Package Handler", "Loader", "Freight Handler", "Mover"]
  lines:
    - "Built tight walls of boxes in 53-footers"
    - "Emptied floor-stacked sea cans by hand"
    - "Threw 1,000 packages an hour on the preload"
    - "Carried sofas and pianos into the van and strapped them"
    - "Unloaded trucks at 4 a.m."
    - "Cross-docked LTL, blocking and bracing each move"
    - "Lumped produce at a grocery DC"
    - "Stacked 50-pound feed bags onto customers' pickups"
    - "Loaded trailers in stop order"
    - "Broke down the nightly delivery off the rollers"
- asks: ["inventory control", "cycle counting", "maintaining accurate stock records", "reconciling inventory discrepancies"]
  titles: ["Inventory Control Specialist", "Cycle Counter", "Stock Controller", "Inventory Clerk"]
  lines:
    - "Raised bin accuracy from 91% to 99.5%"
    - "Researched variances and posted adjustments"
    - "Tallied 200 locations a day against the system"
    - "Led the annual wall-to-wall physical"
    - "Controlled inventory of 8,000 SKUs"
    - "Hunted down missing pallets and fixed their locations"
    - "Kept the parts room's on-hands matching the shelves"
    - "Accounted for $4M of unit property with no losses"
    - "Performed daily cycle counts"
    - "Tracked lots and expiry dates and wrote off the obsolete"
- asks: ["warehouse experience", "working in a distribution center", "general warehouse duties", "warehousing operations"]
  titles: ["Warehouse Associate", "Warehouse Worker", "Material Handler", "Order Selector"]
  lines:
    - "Did putaway, replenishment and picking at a grocery DC"
    - "Three peak seasons at an Amazon fulfillment building"
    - "Wrapped and staged pallets by the dock doors"
    - "Worked in minus-ten cold storage moving cases"
    - "Warehouse associate for a tile wholesaler"
    - "Stowed and sorted cartons at a 3PL"
    - "Rotated through inbound, returns and outbound"
    - "Kept racks and aisles in order at a parts depot"
    - "Five years in a distribution center"
    - "Handled goods in and out of a furniture storehouse"
- asks: ["using warehouse management systems", "RF scanner experience", "WMS proficiency", "barcode scanning and inventory software"]
  titles: ["WMS Analyst", "Inventory Control Clerk", "Wave Planner"]
  lines:
    - "Released waves and cleared exceptions in Manhattan"
    - "Confirmed every pick and putaway on a Zebra gun"
    - "Posted bin transfers in SAP EWM"
    - "Set up locations and slotting rules in Blue Yonder"
    - "Used RF scanners all shift"
    - "Was super user for the HighJump go-live"
    - "Beeped each pallet tag into its slot with a handheld"
    - "Printed license plates and closed loads in Korber"
    - "Trained new hires on the WMS"
    - "Received and moved stock in Fishbowl"
- asks: ["warehouse management", "supervising warehouse staff", "leading distribution operations", "running a warehouse shift"]
  titles: ["Warehouse Manager", "Warehouse Supervisor", "Distribution Center Manager", "Area Manager"]
  lines:
    - "Directed 60 pickers and loaders on nights"
    - "Answered for a 400,000-square-foot DC's cost and throughput"
    - "Planned dock labor and coached associates on rate"
    - "Hired and scheduled forklift drivers and receivers"
    - "Managed a warehouse with 25 employees"
    - "Headed outbound at a fulfillment site through three peaks"
    - "In charge of the depot crew and everything they shipped"
    - "Opened a new 3PL building and staffed it"
    - "Supervised distribution for a brewery"
    - "Lifted my team's lines per hour by 22%"
- asks: ["tractor-trailer driving", "commercial truck driving", "over-the-road experience", "operating Class A vehicles"]
  titles: ["Truck Driver", "OTR Driver", "Owner-Operator", "Linehaul Driver"]
  lines:
    - "Logged 900,000 accident-free miles across 48 states"
    - "Pulled 53-foot reefers coast to coast"
    - "Backed semis into tight city docks"
    - "Ran doubles on nightly linehaul"
    - "Drove a tractor-trailer on regional lanes"
    - "Hauled steel coils on a flatbed with a 13-speed"
    - "Did drop-and-hook for a dedicated retail account"
    - "Lived in my sleeper three weeks at a time, hauling freight"
    - "Six years of OTR trucking"
    - "Took 44-tonne artics on trunk runs"
- asks: ["delivery driving", "making local deliveries", "route delivery experience", "driving a van or box truck"]
  titles: ["Delivery Driver", "Courier", "Route Driver", "Box Truck Driver"]
  lines:
    - "Made 180 stops a day with parcels"
    - "Dropped bread at 30 stores before dawn"
    - "Brought appliances to homes in a 26-footer with liftgate"
    - "Ran lab specimens between clinics by car"
    - "Delivered auto parts to garages"
    - "Got signatures and photos at each doorstep"
    - "Took pizzas out five nights a week"
    - "Wheeled kegs into bars from a side-loader"
    - "Drove a Sprinter van on a rural route"
    - "Handled last-mile packages for an Amazon DSP"
- asks: ["passenger transport", "driving buses or shuttles", "transporting passengers safely", "chauffeur experience"]
  titles: ["Bus Driver", "Shuttle Driver", "Chauffeur", "Paratransit Driver"]
  lines:
    - "Took 60 kids to and from school each day"
    - "Ran a 40-foot city coach on fixed routes"
    - "Secured wheelchairs and got riders to dialysis"
    - "Gave 5,000 Uber rides at 4.9 stars"
    - "Drove the hotel airport shuttle"
    - "Ferried executives to meetings in a town car"
    - "Carried tour groups interstate by motorcoach"
    - "Picked up fares in a taxi for eight years"
    - "Transported seniors to appointments"
    - "Kept to timetable, collecting fares and calling stops"
- asks: ["DOT compliance", "knowledge of FMCSA regulations", "hours-of-service rules", "maintaining driver logs"]
  titles: ["DOT Compliance Specialist", "Fleet Safety Manager", "Truck Driver"]
  lines:
    - "Audited ELD records for 120 trucks"
    - "Kept qualification files and medical cards current"
    - "Ran legal on the 11- and 14-hour clocks"
    - "Lowered CSA scores and filed DataQs"
    - "Passed a DOT audit with a satisfactory rating"
    - "Administered random drug tests and Clearinghouse queries"
    - "Earned clean Level 1 roadside inspections"
    - "Checked tachograph downloads for infringements"
    - "Maintained accurate logs in Omnitracs"
    - "Planned trips around 34-hour resets and required breaks"
- asks: ["pre-trip and post-trip inspections", "inspecting vehicles before use", "daily vehicle safety checks", "reporting vehicle defects"]
  titles: ["Truck Driver", "Bus Driver", "Delivery Driver"]
  lines:
    - "Walked around the rig each morning, looking at tires, lights and lines"
    - "Turned in a DVIR at the end of every run"
    - "Did the air brake leak-down test before leaving the yard"
    - "Tugged the kingpin and thumped tires before rolling"
    - "Completed pre-trips on a school bus"
    - "Looked over oil, belts and wipers before starting my route"
    - "Wrote up a cracked spring and took the truck out of service"
    - "Performed PMCS on convoy trucks prior to missions"
    - "Inspected my van daily"
    - "Went through the ambulance's fluids, brakes and sirens at shift start"
- asks: ["dispatching", "dispatching drivers", "route planning and scheduling", "coordinating fleet movements"]
  titles: ["Dispatcher", "Driver Manager", "Route Planner", "Transportation Coordinator"]
  lines:
    - "Assigned loads to 40 trucks and kept them moving"
    - "Built next-day runs in Roadnet"
    - "Sent the nearest tow truck to each call"
    - "Reshuffled stops when someone broke down or called out"
    - "Dispatched 18 service technicians"
    - "Watched the GPS board and gave customers ETAs"
    - "Found backhauls to cut empty miles"
    - "Told cabs where to go over the radio"
    - "Planned routes for 25 vans"
    - "Timed ready-mix trucks to each pour"
- asks: ["freight management", "negotiating with carriers", "coordinating transportation and logistics", "booking freight"]
  titles: ["Logistics Coordinator", "Freight Broker", "Transportation Manager", "Freight Forwarder"]
  lines:
    - "Covered 25 loads a day off DAT"
    - "Ran the annual truckload and LTL bid, saving 11%"
    - "Tendered and tracked shipments in the TMS"
    - "Reserved ocean containers and arranged drayage"
    - "Negotiated rates with 60 carriers"
    - "Chose between air, rail and road for each order"
    - "Haggled with owner-operators and sent rate cons"
    - "Disputed detention charges and filed damage claims"
    - "Managed $8M of freight spend"
    - "Lined up trucks to get product from three plants to customers"
- asks: ["import and export compliance", "customs documentation", "international shipping", "knowledge of trade regulations"]
  titles: ["Customs Broker", "Import Export Coordinator", "Trade Compliance Specialist"]
  lines:
    - "Classified 3,000 parts under the HTS"
    - "Filed entries and ISFs through ACE"
    - "Prepared commercial invoices and certificates of origin"
    - "Screened denied parties and determined ECCNs"
    - "Cleared shipments through customs"
    - "Qualified goods for USMCA and claimed duty drawback"
    - "Submitted EEI and matched papers to letters of credit"
    - "Got containers released from CBP holds"
    - "Handled exports to 30 countries"
    - "Advised sales on Incoterms and tariffs"
- asks: ["purchasing", "procurement of materials", "sourcing and managing suppliers", "issuing purchase orders"]
  titles: ["Buyer", "Purchasing Agent", "Procurement Specialist", "Sourcing Manager"]
  lines:
    - "Bought $12M of steel and fasteners a year"
    - "Sent RFQs and awarded to the best bidder"
    - "Cut POs and chased late vendors"
    - "Found a second maker for castings, saving 14%"
    - "Purchased MRO supplies for two plants"
    - "Negotiated price and terms with packaging vendors"
    - "Got three quotes and placed the lumber buy for each job"
    - "Held quarterly scorecard reviews with contract manufacturers"
    - "Led procurement for a shipyard"
    - "Set up blanket agreements for resin"
- asks: ["demand planning", "supply chain planning", "forecasting and replenishment", "optimizing inventory levels"]
  titles: ["Demand Planner", "Supply Chain Analyst", "Replenishment Analyst", "Supply Planner"]
  lines:
    - "Cut MAPE from 34% to 21%"
    - "Ran the monthly S&OP consensus meeting"
    - "Set safety stock and reorder points for 5,000 SKUs"
    - "Predicted how much each store would sell over the holidays"
    - "Forecast demand for beverages"
    - "Raised turns from five to eight while holding fill rate"
    - "Balanced stock among six DCs using DRP"
    - "Modeled promotion lift and seasonality in Kinaxis"
    - "Planned replenishment for 200 stores"
    - "Worked out how many weeks of cover to carry per item"
- asks: ["handling hazardous materials", "hazmat procedures", "hazardous waste management", "safe chemical handling"]
  titles: ["Hazmat Technician", "Hazardous Waste Technician", "Dangerous Goods Specialist"]
  lines:
    - "Lab-packed and manifested drums under RCRA"
    - "Placarded and hauled gasoline and corrosives"
    - "Cleaned up acid spills in Level B suits"
    - "Prepared IATA dangerous goods declarations"
    - "Handled hazardous chemicals in a plating shop"
    - "Segregated flammables from oxidizers and kept SDS binders"
    - "Offloaded chlorine railcars wearing a respirator"
    - "Removed asbestos under negative-air containment"
    - "Shipped hazmat under 49 CFR"
    - "Labeled and inspected solvent satellite accumulation areas"
- asks: ["landscaping", "grounds maintenance", "lawn and garden care", "groundskeeping"]
  titles: ["Landscaper", "Groundskeeper", "Gardener", "Lawn Technician"]
  lines:
    - "Mowed, edged and blew 25 yards a day"
    - "Pruned shrubs, weeded beds and spread mulch"
    - "Laid sod and planted trees at new homes"
    - "Cut greens and raked bunkers at dawn"
    - "Maintained the grounds of a college"
    - "Ran zero-turns and string trimmers for the parks department"
    - "Aerated, overseeded and fertilized ball fields"
    - "Did spring and fall leaf cleanups"
    - "Led a landscaping crew"
    - "Kept a cemetery's grass and hedges neat"
- asks: ["applying pesticides", "pest control", "herbicide and fertilizer application", "integrated pest management"]
  titles: ["Pest Control Technician", "Spray Technician", "Pesticide Applicator", "Exterminator"]
  lines:
    - "Treated 14 homes a day for ants, roaches and termites"
    - "Mixed tanks to label rate and sprayed 20,000 acres"
    - "Set and serviced rodent bait stations"
    - "Scouted greenhouses and released predatory mites"
    - "Applied herbicides along rights-of-way"
    - "Fumigated grain bins with phosphine"
    - "Put down pre-emergent and grub killer on lawns"
    - "Got rid of bedbugs with heat and residuals"
    - "Ran the pest program for an orchard"
    - "Calibrated booms and recorded re-entry intervals for fungicides"
- asks: ["crop production", "planting and harvesting", "farm work", "growing and tending plants"]
  titles: ["Farmer", "Farmhand", "Grower", "Greenhouse Worker"]
  lines:
    - "Raised 1,800 acres of corn and soybeans"
    - "Picked apples and thinned fruit by hand"
    - "Seeded, transplanted and weeded market vegetables"
    - "Ran the combine and grain cart each fall"
    - "Harvested lettuce and broccoli"
    - "Pruned and tied vines through the winter"
    - "Propagated 200,000 annuals under glass"
    - "Tilled, drilled and irrigated wheat ground"
    - "Worked on a family farm growing potatoes"
    - "Cut, raked and baled alfalfa"
- asks: ["livestock care", "animal husbandry", "feeding and handling farm animals", "ranch or dairy experience"]
  titles: ["Ranch Hand", "Herdsman", "Dairy Worker", "Livestock Technician"]
  lines:
    - "Milked 400 Holsteins twice a day"
    - "Pulled calves and doctored sick heifers"
    - "Farrowed sows and processed piglets"
    - "Walked broiler houses checking birds, water and ventilation"
    - "Cared for livestock on 5,000 acres"
    - "Mucked stalls and turned out 20 horses"
    - "Sorted, tagged and vaccinated steers in the chute"
    - "Lambed 300 ewes each spring"
    - "Fed animals and mixed rations"
    - "Rode pens at a cattle yard"
- asks: ["water and wastewater treatment", "operating a treatment plant", "water utility operations", "maintaining water and sewer systems"]
  titles: ["Water Treatment Operator", "Wastewater Operator", "Utility Worker"]
  lines:
    - "Adjusted chlorine and alum doses from jar tests"
    - "Backwashed filters and logged turbidity"
    - "Ran activated sludge and the belt press at 6 MGD"
    - "Repaired main breaks and flushed hydrants"
    - "Operated a municipal wastewater plant"
    - "Checked lift stations and jetted collection lines"
    - "Sampled effluent for BOD and TSS under our NPDES permit"
    - "Kept a town's taps safe to drink"
    - "Treated water by reverse osmosis"
    - "Tended clarifiers and digesters from SCADA"
- asks: ["field service", "installing and servicing equipment at customer sites", "on-site technical repair", "commissioning equipment in the field"]
  titles: ["Field Service Technician", "Field Service Engineer", "Service Technician"]
  lines:
    - "Covered four states fixing CT scanners in hospitals"
    - "Flew to clients' plants to start up new packaging lines"
    - "Ran six copier calls a day from a stocked van"
    - "Held a 92% first-time fix rate across my territory"
    - "Serviced equipment at customer sites"
    - "Drove out to broken ATMs and got them working"
    - "Set up analyzers in labs and trained the buyers' staff"
    - "Took on-call dispatches for standby generators"
    - "Eight years in field service"
    - "Went house to house mending washers and ovens"
