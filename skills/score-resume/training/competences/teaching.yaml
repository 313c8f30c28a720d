# Model-written. The README beside this folder has the format.
- asks: ["classroom teaching", "delivering instruction to students", "teaching experience", "providing classroom instruction"]
  titles: ["Teacher", "Elementary School Teacher", "High School Teacher", "Substitute Teacher"]
  lines:
    - "Had my own room of 27 fourth graders for six years"
    - "Led five periods of U.S. history a day"
    - "Took Year 9 through GCSE chemistry"
    - "Modeled new skills, then guided practice for a class of 30"
    - "Taught seventh-grade English at a public school"
    - "Covered a semester of algebra as long-term sub"
    - "Ran lessons, discussions and labs for 140 sophomores"
    - "Got a roomful of six-year-olds reading and adding"
    - "Delivered instruction in all core subjects"
    - "Completed a 16-week practicum with full takeover of third grade"
- asks: ["lesson planning", "developing lesson plans", "preparing instructional materials", "planning standards-aligned lessons"]
  titles: ["Teacher", "Preschool Teacher", "ESL Instructor"]
  lines:
    - "Mapped each week's objectives, activities and exit tickets"
    - "Built slides, handouts and labs for three preps"
    - "Worked backward from the unit test to daily targets"
    - "Decided every Sunday what my class would do and made the worksheets"
    - "Wrote daily lesson plans"
    - "Put together themed weeks of stories, songs and centers"
    - "Sequenced warm-ups, modeling and practice for 90-minute blocks"
    - "Tied each day's activities to the TEKS"
    - "Planned lessons with my grade team"
    - "Drew up schemes of work and resources for Year 5"
- asks: ["classroom management", "managing student behavior", "maintaining a positive learning environment", "student discipline"]
  titles: ["Teacher", "Dean of Students", "Substitute Teacher"]
  lines:
    - "Set routines that kept 32 eighth graders on task"
    - "Cut office referrals by half with PBIS rewards"
    - "Held restorative circles after fights and disruptions"
    - "Kept order in a different room every day as a sub"
    - "Known for strong classroom management"
    - "Used clear expectations and consistent consequences with ninth graders"
    - "Settled a rowdy class without raising my voice"
    - "Applied CHAMPS to transitions and group time"
    - "Handled student discipline for the middle grades"
    - "Redirected off-task kids with seating changes and calls home"
- asks: ["curriculum development", "designing curricula", "developing courses and units", "writing curriculum aligned to standards"]
  titles: ["Curriculum Developer", "Curriculum Coordinator", "Curriculum Specialist"]
  lines:
    - "Authored the district's K-5 science scope and sequence"
    - "Created a year-long robotics elective from scratch"
    - "Rebuilt the nursing program's syllabi and outcomes"
    - "Mapped what is taught in each grade and closed the gaps"
    - "Developed curriculum for a charter network"
    - "Produced pacing guides and common tasks used by 60 teachers"
    - "Put together a twelve-week welding program of study"
    - "Drafted modules and teacher guides for a textbook publisher"
    - "Designed three new courses"
    - "Restructured grade 8 math around Common Core"
- asks: ["assessing student progress", "using assessment data to guide instruction", "grading and evaluating student work", "formative and summative assessment"]
  titles: ["Teacher", "Assessment Coordinator", "Instructor"]
  lines:
    - "Regrouped kids weekly from exit ticket results"
    - "Scored 150 essays a term against a rubric"
    - "Gave DIBELS and MAP three times a year and retaught weak skills"
    - "Wrote quizzes and finals and ran item analyses"
    - "Assessed students' reading levels"
    - "Marked homework and wrote report card comments"
    - "Took running records to see who was falling behind"
    - "Checked off trainees' clinical skills and gave written feedback"
    - "Graded labs for 90 undergraduates"
    - "Tracked mastery by standard on a class spreadsheet"
- asks: ["differentiated instruction", "adapting lessons for diverse learners", "meeting varied learning needs", "individualizing instruction"]
  titles: ["Teacher", "Inclusion Teacher", "Intervention Teacher"]
  lines:
    - "Wrote three tiers of each assignment for a mixed-ability class"
    - "Gave strugglers sentence frames and stretched those ahead"
    - "Offered choice boards and leveled texts"
    - "Taught one room spanning second- to ninth-grade readers, each at their level"
    - "Differentiated math for 28 students"
    - "Applied UDL with audio, visual and hands-on options"
    - "Ran flexible groups and stations by readiness"
    - "Changed pace and materials to suit each child"
    - "Adapted lessons for gifted pupils and newcomers"
    - "Scaffolded tasks so everyone could reach the same goal"
- asks: ["special education", "teaching students with disabilities", "supporting students with special needs", "special education experience"]
  titles: ["Special Education Teacher", "Special Education Paraprofessional", "Resource Teacher", "Inclusion Specialist"]
  lines:
    - "Ran a self-contained autism room of eight"
    - "Gave pull-out reading help to children with dyslexia and ADHD"
    - "Was one-to-one aide for a boy with cerebral palsy in third grade"
    - "Co-taught inclusion algebra, providing modifications"
    - "Five years in special education"
    - "Led life skills classes for teens with Down syndrome"
    - "Used picture schedules and PECS with nonverbal pupils"
    - "Worked as SEN assistant in a primary school"
    - "Taught students with emotional disabilities"
    - "Staffed the resource room for mild to moderate caseloads"
- asks: ["developing IEPs", "writing and implementing individualized education programs", "IEP case management", "knowledge of IDEA and Section 504"]
  titles: ["Special Education Teacher", "IEP Coordinator", "Special Education Case Manager"]
  lines:
    - "Drafted present levels, annual goals and accommodations for 22 pupils"
    - "Chaired ARD meetings with parents and therapists"
    - "Kept annual reviews and triennials within legal timelines"
    - "Logged service minutes and reported on goals quarterly"
    - "Wrote IEPs for a caseload of 18"
    - "Sent prior written notice and held manifestation determinations"
    - "Prepared EHCP reviews as SENCO"
    - "Added transition goals for disabled students turning 16"
    - "Coordinated 504 plans for a high school"
    - "Documented eligibility and least restrictive placement decisions"
- asks: ["teaching English as a second language", "working with English language learners", "ESL instruction", "supporting multilingual students"]
  titles: ["ESL Teacher", "ELL Specialist", "EFL Instructor", "ESOL Teacher"]
  lines:
    - "Helped newly arrived refugees speak, read and write for daily life"
    - "Sheltered science content using SIOP"
    - "Gave WIDA ACCESS and moved 70% up a level"
    - "Prepared adults in Seoul for TOEFL and IELTS"
    - "Taught ESL at night school"
    - "Ran a newcomer class with twelve home tongues"
    - "Drilled pronunciation and phrasal verbs with Brazilian executives"
    - "Provided designated ELD to 45 children"
    - "Supported English learners in grades 3 to 5"
    - "Took immigrants from A1 to B1 in a year"
- asks: ["literacy instruction", "teaching reading and writing", "reading intervention", "phonics instruction"]
  titles: ["Reading Specialist", "Literacy Coach", "Reading Interventionist", "English Language Arts Teacher"]
  lines:
    - "Used Orton-Gillingham with dyslexic second graders"
    - "Got kindergartners blending sounds and decoding words"
    - "Built fluency and comprehension in daily small groups"
    - "Conferred with young authors on drafts in workshop"
    - "Taught reading to first graders"
    - "Delivered Wilson and Heggerty lessons"
    - "Helped grown men get through their first book"
    - "Raised Lexile levels two grades in a year"
    - "Led phonics groups each morning"
    - "Showed ninth graders how to annotate texts and build essays"
- asks: ["teaching mathematics", "math instruction", "teaching math and science", "STEM education"]
  titles: ["Math Teacher", "Science Teacher", "STEM Instructor", "Mathematics Lecturer"]
  lines:
    - "Led Algebra I, geometry and precalculus sections"
    - "Got 85% of my AP Calculus class a 3 or better"
    - "Explained fractions with manipulatives and number talks"
    - "Ran dissections and chemistry labs for tenth graders"
    - "Taught middle school math"
    - "Lectured on statistics at a community college"
    - "Guided kids through building and coding robots"
    - "Walked juniors through mechanics and circuits in physics"
    - "Delivered STEM lessons in grades 3 to 6"
    - "Helped adults master equations for the GED"
- asks: ["tutoring", "one-on-one academic support", "small-group instruction", "tutoring students"]
  titles: ["Tutor", "Academic Coach", "Writing Center Consultant", "Interventionist"]
  lines:
    - "Met weekly with twelve teens to bring up their algebra grades"
    - "Raised SAT scores 150 points on average in private sessions"
    - "Sat with freshmen to work through essay drafts"
    - "Helped kids with homework at the library after school"
    - "Tutored chemistry for three years"
    - "Pulled three or four children at a time to reteach skills"
    - "Held drop-in calculus help for athletes"
    - "Coached a homebound boy through his coursework"
    - "Provided one-on-one reading support"
    - "Gave private French lessons before exams"
- asks: ["early childhood education", "teaching preschool", "knowledge of child development", "developmentally appropriate practice"]
  titles: ["Preschool Teacher", "Early Childhood Educator", "Pre-K Teacher", "Head Start Teacher"]
  lines:
    - "Led circle time and centers for 18 four-year-olds"
    - "Tracked milestones with ASQ and Teaching Strategies GOLD"
    - "Set up play that built letters, counting and sharing"
    - "Guided a Montessori primary room"
    - "Taught preschool for seven years"
    - "Got little ones ready for kindergarten"
    - "Followed the EYFS in a nursery class"
    - "Offered Reggio-inspired provocations and sensory tables"
    - "Planned developmentally appropriate activities for threes"
    - "Used Creative Curriculum in a Head Start room"
- asks: ["childcare", "caring for infants and toddlers", "supervising young children", "daycare experience"]
  titles: ["Nanny", "Childcare Worker", "Daycare Assistant", "Infant Teacher", "Babysitter"]
  lines:
    - "Gave bottles, changed diapers and settled naps for four babies"
    - "Looked after twins from three months to three years"
    - "Potty trained a room of two-year-olds"
    - "Did school pickup, dinner, baths and bedtime for three kids"
    - "Cared for toddlers at a daycare"
    - "Minded little ones in the gym's playroom"
    - "Followed safe sleep rules and logged feedings for parents"
    - "Lived with a family as au pair to two boys"
    - "Provided childcare in my home"
    - "Watched the church nursery every Sunday"
- asks: ["communicating with parents", "family engagement", "conducting parent-teacher conferences", "building relationships with families"]
  titles: ["Family Engagement Coordinator", "Parent Liaison", "Teacher"]
  lines:
    - "Called home with good news as often as bad"
    - "Sent daily photos and notes through ClassDojo"
    - "Met each child's mom or dad twice a year about progress"
    - "Hosted literacy nights that drew 200 caregivers"
    - "Held parent conferences every quarter"
    - "Told guardians at pickup how the day went"
    - "Visited pupils' homes before school began"
    - "Wrote a weekly class newsletter in English and Spanish"
    - "Kept families informed about grades"
    - "Worked out attendance plans with students' guardians"
- asks: ["youth program experience", "working with children and teens", "leading after-school or camp activities", "youth development and mentoring"]
  titles: ["Youth Worker", "Camp Counselor", "After-School Coordinator", "Youth Mentor"]
  lines:
    - "Lived in a cabin with ten 12-year-olds each summer"
    - "Ran games, snack and homework hour for 40 kids"
    - "Was a Big Brother to a middle schooler for four years"
    - "Led a Scout troop on hikes and service projects"
    - "Mentored at-risk youth weekly"
    - "Staffed the drop-in gym and lounge at a Boys & Girls Club"
    - "Advised a leadership council of high schoolers"
    - "Organized 4-H clubs across the county"
    - "Directed a summer day camp"
    - "Kept adolescents off the street with evening music workshops"
- asks: ["educational technology", "integrating technology into instruction", "online teaching", "using learning management systems"]
  titles: ["Instructional Technologist", "Online Instructor", "EdTech Coach", "LMS Administrator"]
  lines:
    - "Built modules, quizzes and gradebooks in Canvas"
    - "Held live Zoom classes with breakout rooms"
    - "Rolled out one-to-one Chromebooks and showed staff how to use them"
    - "Made lessons interactive with Nearpod and Kahoot"
    - "Taught online for a virtual academy"
    - "Moderated asynchronous discussion boards in Blackboard"
    - "Flipped my class with recorded videos"
    - "Posted and marked assignments in Google Classroom"
    - "Administered the LMS for 3,000 users"
    - "Moved twelve courses into Moodle"
- asks: ["college teaching", "teaching undergraduate courses", "university-level instruction", "higher education teaching experience"]
  titles: ["Professor", "Lecturer", "Adjunct Instructor", "Graduate Teaching Assistant"]
  lines:
    - "Lectured to 200 in Intro to Psychology"
    - "Carried a 4/4 load of composition and literature"
    - "Led recitations and held office hours for organic chemistry"
    - "Was instructor of record for two sections of microeconomics"
    - "Taught undergraduate statistics for six semesters"
    - "Ran a doctoral seminar and supervised theses"
    - "Adjuncted evenings in an associate degree program"
    - "Convened second-year modules in contract law"
    - "Taught accounting at a community college"
    - "Earned 4.7 of 5 on evaluations from MBA classes"
- asks: ["academic advising", "advising students", "college and career counseling", "guiding course selection and degree planning"]
  titles: ["Academic Advisor", "School Counselor", "Student Success Coach", "College Counselor"]
  lines:
    - "Helped 300 undergraduates pick classes and majors"
    - "Ran graduation audits and cleared registration holds"
    - "Met with freshmen on probation to get them back on track"
    - "Walked seniors through applications, essays and FAFSA"
    - "Advised transfer students on credits"
    - "Mapped four-year schedules for ninth graders"
    - "Followed up early alerts, lifting retention six points"
    - "Kept athletes eligible and on pace to finish"
    - "Provided college counseling at a prep school"
    - "Talked through med school prerequisites with sophomores"
- asks: ["admissions and enrollment", "student recruitment", "reviewing applications for admission", "enrollment management"]
  titles: ["Admissions Counselor", "Admissions Representative", "Enrollment Advisor", "Director of Admissions"]
  lines:
    - "Visited 90 high schools and fairs each fall"
    - "Read 1,200 files a cycle and voted in committee"
    - "Took inquiries from first call to first day of class"
    - "Raised freshman yield from 22% to 27%"
    - "Recruited students across the Midwest"
    - "Toured families through our preschool and filled every seat"
    - "Interviewed MBA candidates and made offers"
    - "Worked the prospect funnel in Slate"
    - "Exceeded enrollment targets for five terms"
    - "Hosted open days and chased deposits"
- asks: ["school administration", "instructional leadership", "supervising and coaching teachers", "leading a school or center"]
  titles: ["Principal", "Assistant Principal", "Childcare Center Director", "Instructional Coach", "Head of School"]
  lines:
    - "Observed and rated 40 faculty with the Danielson framework"
    - "Ran a K-8 campus of 620 pupils"
    - "Built the master schedule and hired staff for a junior high"
    - "Did walkthroughs and gave feedback on lessons"
    - "Coached first-year teachers through weekly cycles"
    - "Chaired the English department and its PLC"
    - "Directed a licensed daycare with 22 educators"
    - "Took our academy from a D to a B rating"
    - "Led a school improvement plan"
    - "Served as deputy head of a large primary"
- asks: ["delivering training", "facilitating workshops", "training adult learners", "conducting employee training sessions"]
  titles: ["Corporate Trainer", "Training Specialist", "Facilitator", "Technical Trainer"]
  lines:
    - "Took each new-hire class through three weeks of systems and scripts"
    - "Taught CPR to 900 workers"
    - "Showed nurses how to use the new charting software in classroom groups"
    - "Ran two-day leadership courses for supervisors"
    - "Facilitated 80 workshops a year"
    - "Led webinars teaching customers the product"
    - "Instructed soldiers in radio procedures"
    - "Presented professional development days for district staff"
    - "Delivered safety training in Spanish"
    - "Stood up in front of dealers' mechanics and taught new models"
- asks: ["instructional design", "developing e-learning", "creating training materials", "designing learning programs"]
  titles: ["Instructional Designer", "E-Learning Developer", "Learning Experience Designer"]
  lines:
    - "Built branching scenarios in Storyline and Rise"
    - "Storyboarded modules with subject matter experts"
    - "Took courses through ADDIE from analysis to evaluation"
    - "Wrote facilitator guides, workbooks and job aids"
    - "Designed e-learning for 5,000 employees"
    - "Turned a dull manual into short videos and quizzes"
    - "Published SCORM packages from Captivate"
    - "Wrote objectives using Bloom's taxonomy and matched practice to them"
    - "Created training materials for a software rollout"
    - "Converted a five-day class to a blended format"
- asks: ["athletic coaching", "coaching sports teams", "teaching physical education", "running practices and developing athletes"]
  titles: ["Coach", "Physical Education Teacher", "Assistant Coach", "Swim Coach"]
  lines:
    - "Took varsity girls' soccer to two state finals"
    - "Planned drills, set lineups and broke down game film"
    - "Worked on stroke technique with 40 age-group swimmers"
    - "Led gym class for grades K-5"
    - "Coached youth basketball for eight seasons"
    - "Called the defense for a high school football squad"
    - "Gave tennis lessons and clinics to juniors"
    - "Trained sprinters and hurdlers to 14 personal bests"
    - "Ran volleyball practices five days a week"
    - "Managed a Little League side, showing kids hitting and fielding"
- asks: ["career services", "job readiness training", "employment counseling", "workforce development"]
  titles: ["Career Counselor", "Employment Specialist", "Job Developer", "Career Coach"]
  lines:
    - "Rewrote resumes and ran mock interviews for laid-off workers"
    - "Placed 85 people with local businesses in a year"
    - "Enrolled WIOA participants and tracked their placements"
    - "Helped people leaving prison find work"
    - "Provided career counseling to alumni"
    - "Interpreted Strong inventories for undecided seniors"
    - "Persuaded companies to hire our graduates"
    - "Showed refugees how to search and apply for openings"
    - "Taught job readiness classes"
    - "Guided veterans into civilian occupations"
- asks: ["conducting research", "designing research studies", "designing and running experiments", "independent scientific research"]
  titles: ["Research Scientist", "Postdoctoral Fellow", "Principal Investigator", "Research Associate"]
  lines:
    - "Framed hypotheses and tested them in zebrafish"
    - "Completed a dissertation on soil carbon using three field seasons"
    - "Set up a randomized trial of text reminders with 2,000 parents"
    - "Worked out controls and sample sizes for each assay series"
    - "Conducted research on battery materials"
    - "Discovered a new regulator of cell division"
    - "Led a five-year investigation of sleep and memory"
    - "Probed superconductors at low temperature to test a theory"
    - "Designed experiments on visual attention"
    - "Took my thesis project from question to findings"
- asks: ["scientific writing", "publishing in peer-reviewed journals", "preparing manuscripts", "writing and presenting research findings"]
  titles: ["Research Scientist", "Medical Writer", "Professor", "Postdoctoral Researcher"]
  lines:
    - "First author on six papers, including one in Cell"
    - "Drafted methods and results and answered referees' comments"
    - "Gave talks and posters at AGU"
    - "Have 24 articles with 1,100 citations"
    - "Published in peer-reviewed nursing journals"
    - "Turned trial data into abstracts and clinical study reports"
    - "Contributed two chapters to an academic volume"
    - "Had work accepted at NeurIPS and ICML"
    - "Prepared manuscripts for submission"
    - "Wrote up our lab's results for PLOS ONE"
- asks: ["literature reviews", "synthesizing published research", "conducting evidence reviews", "searching scholarly databases"]
  titles: ["Research Assistant", "Systematic Reviewer", "Research Librarian"]
  lines:
    - "Screened 3,000 abstracts following PRISMA"
    - "Combed PubMed and Embase and summarized what was known"
    - "Compiled an annotated bibliography of 120 sources"
    - "Pooled 34 trials in a meta-analysis"
    - "Conducted literature reviews for faculty"
    - "Read the prior studies and briefed the team on gaps"
    - "Extracted outcomes and rated bias in Covidence"
    - "Wrote the background chapter surveying 30 years of papers"
    - "Synthesized evidence on school meals"
    - "Built Boolean queries for a Cochrane team"
- asks: ["qualitative research", "conducting interviews and focus groups", "qualitative data analysis", "ethnographic methods"]
  titles: ["Qualitative Researcher", "Ethnographer", "UX Researcher"]
  lines:
    - "Coded 60 transcripts in NVivo for themes"
    - "Spent a year as participant observer in a fishing town"
    - "Moderated discussions with eight patients at a time about their care"
    - "Talked at length with tenants and drew out common patterns"
    - "Conducted 45 semi-structured interviews"
    - "Built a codebook using grounded theory"
    - "Recorded and interpreted oral histories"
    - "Ran diary studies and contextual inquiry"
    - "Led focus groups with teachers"
    - "Wrote field notes and analytic memos"
- asks: ["statistical analysis", "quantitative research methods", "analyzing research data", "statistical modeling"]
  titles: ["Statistician", "Biostatistician", "Quantitative Researcher", "Epidemiologist"]
  lines:
    - "Fit mixed-effects regressions in R"
    - "Ran t-tests, ANOVA and chi-square in SPSS"
    - "Estimated policy effects by difference-in-differences in Stata"
    - "Produced Kaplan-Meier curves and hazard ratios"
    - "Performed statistical analysis for twelve studies"
    - "Calculated power and sample sizes"
    - "Crunched the trial numbers to see whether differences were real"
    - "Handled missing values with multiple imputation"
    - "Analyzed cohort data in SAS"
    - "Tested a scale's structure with factor loadings and SEM"
- asks: ["clinical trial coordination", "clinical research experience", "recruiting and consenting study participants", "knowledge of Good Clinical Practice"]
  titles: ["Clinical Research Coordinator", "Clinical Research Associate", "Research Nurse"]
  lines:
    - "Screened and randomized 120 subjects in Phase III oncology protocols"
    - "Completed eCRFs and resolved queries in Medidata Rave"
    - "Reported SAEs to the sponsor within 24 hours"
    - "Did source verification at monitoring visits to 14 sites"
    - "Coordinated six clinical trials"
    - "Explained risks to volunteers and got their signatures before dosing"
    - "Kept the regulatory binder and drug accountability logs"
    - "Ran protocol visits for an experimental vaccine"
    - "Consented participants under ICH-GCP"
    - "Handled site initiation through close-out"
- asks: ["molecular biology techniques", "PCR and DNA extraction", "molecular laboratory methods", "cloning and sequencing"]
  titles: ["Molecular Biologist", "Molecular Technologist", "Research Associate"]
  lines:
    - "Ran qPCR on 384-well plates"
    - "Built plasmids by Gibson assembly and checked them on gels"
    - "Prepped Illumina libraries from tumor samples"
    - "Knocked out genes with CRISPR"
    - "Extracted DNA and RNA from tissue"
    - "Designed primers and genotyped mouse tails"
    - "Did minipreps, digests and ligations daily"
    - "Amplified viral targets from 800 swabs a shift"
    - "Cloned and expressed a bacterial enzyme"
    - "Measured transcript levels and confirmed them by western blot"
- asks: ["cell culture", "mammalian tissue culture", "maintaining cell lines", "aseptic culture technique"]
  titles: ["Cell Culture Technician", "Cell Biologist", "Upstream Process Associate"]
  lines:
    - "Passaged HEK293 and CHO three times a week"
    - "Differentiated iPSCs into neurons"
    - "Thawed, counted and banked vials in liquid nitrogen"
    - "Fed and split flasks in the biosafety cabinet"
    - "Maintained 15 cancer cell lines"
    - "Grew organoids from patient biopsies"
    - "Transfected HeLa and screened for mycoplasma"
    - "Expanded CAR-T in G-Rex vessels"
    - "Cultured primary hepatocytes for toxicity assays"
    - "Scaled seed trains from shake flask to bioreactor"
- asks: ["analytical chemistry", "chromatography and spectroscopy", "operating analytical instruments", "chemical analysis of samples"]
  titles: ["Analytical Chemist", "QC Chemist", "Laboratory Analyst"]
  lines:
    - "Ran HPLC assay and impurity tests on tablets"
    - "Quantified pesticides by GC-MS"
    - "Measured lead in drinking water on the ICP"
    - "Did Karl Fischer and acid-base titrations"
    - "Developed chromatography methods for new drugs"
    - "Identified unknowns by FTIR and NMR"
    - "Built standard curves and integrated peaks in Empower"
    - "Found out how much THC was in each batch"
    - "Analyzed soil samples for metals"
    - "Validated an LC-MS/MS method for plasma"
- asks: ["laboratory experience", "general lab techniques", "preparing samples and reagents", "performing bench work"]
  titles: ["Laboratory Technician", "Lab Assistant", "Research Technician", "Medical Laboratory Scientist"]
  lines:
    - "Made buffers and media and adjusted pH"
    - "Pipetted, weighed and centrifuged 200 specimens a day"
    - "Digested and diluted soils ahead of analysis"
    - "Ran CBCs and chemistries on hospital analyzers"
    - "Three years in a university laboratory"
    - "Sectioned and stained tissue for the microscope"
    - "Set out solutions and glassware for chemistry practicals"
    - "Ran ELISAs and kept a detailed notebook"
    - "Prepared reagents and standards"
    - "Aliquoted serum and logged it in the LIMS"
- asks: ["laboratory management", "maintaining lab equipment and supplies", "laboratory safety", "overseeing lab operations"]
  titles: ["Laboratory Manager", "Lab Coordinator", "Laboratory Supervisor"]
  lines:
    - "Ordered consumables and kept freezers and centrifuges serviced"
    - "Served as chemical hygiene officer for 30 scientists"
    - "Kept a BSL-2 suite inspection-ready"
    - "Trained students on fume hoods, spills and waste disposal"
    - "Managed a neuroscience lab of 14"
    - "Passed CAP and CLIA inspections as section head"
    - "Held service contracts and booking calendars for core microscopes"
    - "Kept a research group stocked, compliant and running"
    - "Oversaw laboratory safety audits"
    - "Set up a new wet bench space from empty rooms"
- asks: ["environmental fieldwork", "collecting field samples", "conducting ecological surveys", "environmental monitoring"]
  titles: ["Field Technician", "Environmental Scientist", "Wildlife Biologist", "Hydrologic Technician"]
  lines:
    - "Purged wells and bottled groundwater under chain of custody"
    - "Delineated wetlands by soils and vegetation"
    - "Mist-netted and banded songbirds"
    - "Electrofished streams and measured flow"
    - "Collected soil samples at brownfields"
    - "Walked transects counting desert tortoises"
    - "Logged borings behind a drill rig for Phase II assessments"
    - "Waded rivers with a sonde to record oxygen and pH"
    - "Surveyed rare plants for the Forest Service"
    - "Measured trees in remote plots all summer"
- asks: ["grant writing", "preparing grant proposals", "securing grant funding", "writing funding applications"]
  titles: ["Grant Writer", "Grants Manager", "Foundation Relations Officer"]
  lines:
    - "Won $2.3M from foundations and state agencies"
    - "Landed an NIH R01 as principal investigator"
    - "Drafted LOIs, narratives and budgets for 40 deadlines a year"
    - "Answered federal NOFOs with logic models and need statements"
    - "Wrote grants for a food bank"
    - "Got the arts council to pay for our mural project"
    - "Authored a successful NSF CAREER submission"
    - "Made the case on paper to charitable trusts, with half saying yes"
    - "Prepared proposals to USAID"
    - "Brought in National Lottery money through competitive bids"
- asks: ["grant management", "grant compliance and reporting", "post-award administration", "managing funded programs' budgets"]
  titles: ["Grants Administrator", "Grants Manager", "Sponsored Programs Officer", "Research Administrator"]
  lines:
    - "Tracked spending on 35 NIH and NSF projects against allowable costs"
    - "Filed SF-425s and drew down federal money"
    - "Monitored subrecipients under 2 CFR 200"
    - "Sent foundations their interim and final updates on time"
    - "Managed $6M in grants"
    - "Processed no-cost extensions, effort certifications and closeouts"
    - "Made sure restricted dollars went only where the donor agency allowed"
    - "Came through the Single Audit with no findings"
    - "Handled post-award for a chemistry department"
    - "Documented match and eligible expenses for CDBG"
- asks: ["fundraising", "donor relations", "soliciting major gifts", "cultivating and stewarding donors"]
  titles: ["Development Director", "Major Gifts Officer", "Fundraiser", "Annual Giving Manager"]
  lines:
    - "Closed $1.8M from a portfolio of 120 prospects"
    - "Grew the year-end appeal by 35%"
    - "Asked alumni for pledges by phone"
    - "Led a $10M capital campaign for a new library"
    - "Raised funds for an animal shelter"
    - "Signed up monthly givers door to door"
    - "Took benefactors to lunch and showed what their money had done"
    - "Secured bequests and gala sponsorships"
    - "Stewarded 300 major donors"
    - "Moved lapsed supporters back to giving using Raiser's Edge"
- asks: ["volunteer management", "recruiting and coordinating volunteers", "supervising volunteers", "running a volunteer program"]
  titles: ["Volunteer Coordinator", "Volunteer Manager", "Director of Volunteer Services"]
  lines:
    - "Signed up, screened and scheduled 200 unpaid helpers"
    - "Directed corporate groups on Habitat build days"
    - "Matched community mentors with kids and checked in monthly"
    - "Filled every pantry shift with retirees and students giving their time"
    - "Coordinated volunteers for a marathon"
    - "Trained docents and held their yearly thank-you dinner"
    - "Built a team of 80 neighbors to knock doors for free"
    - "Ran the hospital auxiliary and logged donated hours"
    - "Recruited 150 volunteers in one year"
    - "Organized parent helpers for every PTA event"
- asks: ["community outreach", "community engagement", "building community partnerships", "public education and outreach"]
  titles: ["Outreach Coordinator", "Community Organizer", "Community Liaison", "Community Engagement Manager"]
  lines:
    - "Tabled at fairs, churches and barbershops to spread the word"
    - "Formed a coalition of 25 schools, clinics and congregations"
    - "Held neighborhood listening sessions on a new bus line"
    - "Went door to door telling residents about free screenings"
    - "Led outreach to immigrant families"
    - "Spoke at Rotary clubs and libraries about our services"
    - "Got tenants to turn out for town halls"
    - "Was the agency's face with tribal and civic leaders"
    - "Built partnerships with local nonprofits"
    - "Gave fire prevention talks around town"
- asks: ["nonprofit program management", "managing social service programs", "nonprofit experience", "overseeing program delivery and outcomes"]
  titles: ["Nonprofit Program Manager", "Program Director", "Executive Director"]
  lines:
    - "Ran a charity's meals service with nine staff and a $900K budget"
    - "Launched a reentry initiative serving 300 people a year"
    - "Reported to the board of a 501(c)(3)"
    - "Headed an NGO's clean water work in three districts"
    - "Managed youth programs at a nonprofit"
    - "Grew the YMCA's after-school offering from two sites to seven"
    - "Answered to funders for shelter targets and spending"
    - "Directed refugee resettlement at Catholic Charities"
    - "Oversaw literacy programs for United Way"
    - "Led a food bank's mobile pantries from pilot to countywide"
- asks: ["program evaluation", "monitoring and evaluation", "measuring program outcomes", "impact assessment"]
  titles: ["Program Evaluator", "Monitoring and Evaluation Officer", "Evaluation Specialist"]
  lines:
    - "Built logic models and indicators for twelve projects"
    - "Compared participants with a matched group to see if tutoring worked"
    - "Ran baseline, midline and endline studies"
    - "Told funders what changed for families, using pre- and post-tests"
    - "Evaluated a statewide home visiting program"
    - "Maintained the logframe and MEL plan"
    - "Checked fidelity and results at 20 sites"
    - "Found the job scheme raised earnings by 12%"
    - "Measured outcomes for a housing charity"
    - "Tested a theory of change with mixed methods"
- asks: ["policy analysis", "researching public policy", "legislative analysis and advocacy", "developing policy recommendations"]
  titles: ["Policy Analyst", "Legislative Aide", "Government Affairs Manager", "Policy Advisor"]
  lines:
    - "Tracked 200 bills a session and summarized their effects"
    - "Wrote options memos on housing for the mayor"
    - "Drafted amendments and testimony for a state senator"
    - "Submitted comments on proposed EPA rules"
    - "Analyzed Medicaid policy at a think tank"
    - "Costed alternatives for a child tax credit"
    - "Briefed ministers on the likely effects of pension reform"
    - "Lobbied lawmakers and got a school meals bill passed"
    - "Developed policy recommendations on transit"
    - "Compared other states' bail laws in a white paper"
- asks: ["government experience", "working in the public sector", "knowledge of local government operations", "municipal or state agency experience"]
  titles: ["City Clerk", "City Manager", "Civil Servant", "County Administrator"]
  lines:
    - "Prepared council agendas, ordinances and minutes"
    - "Twelve years with the county assessor's office"
    - "Served as a GS-12 at the Department of Labor"
    - "Answered FOIA requests for the town"
    - "Analyst at a state agency"
    - "Presented staff reports to the planning commission"
    - "Worked the counter at the DMV"
    - "Handled constituent cases at city hall"
    - "Spent a decade in local government"
    - "Higher executive officer at the Home Office"
- asks: ["determining eligibility for benefits", "processing public assistance applications", "eligibility determination", "applying benefit program rules"]
  titles: ["Eligibility Specialist", "Eligibility Worker", "Benefits Claims Examiner", "Housing Specialist"]
  lines:
    - "Approved or denied SNAP, TANF and Medicaid cases"
    - "Verified income, assets and household size for 15 families daily"
    - "Recertified Section 8 tenants and calculated their rent share"
    - "Adjudicated unemployment claims after fact-finding"
    - "Determined eligibility for childcare subsidies"
    - "Decided who qualified for heating help"
    - "Took SSI claims and computed payments"
    - "Packaged Pell awards after FAFSA verification"
    - "Processed 200 assistance applications monthly"
    - "Completed annual renewals and sent notices of action"
- asks: ["law enforcement experience", "policing or corrections", "enforcing laws and ordinances", "conducting criminal investigations"]
  titles: ["Police Officer", "Deputy Sheriff", "Detective", "State Trooper", "Correctional Officer"]
  lines:
    - "Answered calls, made arrests and wrote citations on night patrol"
    - "Worked burglary and fraud cases through to prosecution"
    - "Served warrants and testified before grand juries"
    - "Did counts and cell searches in a maximum-security unit"
    - "Twelve years in law enforcement"
    - "Made 90 DUI stops in a year"
    - "Served as an MP at Fort Hood"
    - "Questioned suspects and collected evidence at scenes"
    - "Enforced fish and game laws"
    - "Wore the badge as a sworn city officer"
- asks: ["library services", "cataloging and collection management", "reference and circulation", "archives and collections care"]
  titles: ["Librarian", "Library Assistant", "Archivist", "Collections Manager"]
  lines:
    - "Checked books in and out and filled holds"
    - "Created MARC records with LC subject headings"
    - "Helped patrons find sources at the information desk"
    - "Processed 200 linear feet of papers and wrote finding aids"
    - "Cataloged 4,000 titles a year"
    - "Weeded and bought for adult fiction"
    - "Accessioned and rehoused museum objects"
    - "Shelved by Dewey and handled interlibrary loans"
    - "Staffed the reference desk"
    - "Digitized old photographs and added Dublin Core metadata"
- asks: ["teaching art or music", "arts education", "leading creative classes", "providing music, dance or drama instruction"]
  titles: ["Art Teacher", "Music Teacher", "Dance Instructor", "Teaching Artist", "Band Director"]
  lines:
    - "Gave weekly piano lessons to 30 children"
    - "Directed the middle school band and choir"
    - "Showed adults how to throw pots on the wheel"
    - "Took beginners through ballet barre to their first recital"
    - "Taught art in grades K-8"
    - "Ran improv and scene study for teens"
    - "Guided seniors through watercolor and figure drawing"
    - "Prepared violin pupils for graded exams"
    - "Led dance classes at a studio"
    - "Did printmaking residencies in public schools"
