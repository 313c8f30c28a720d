jobs:
  preschool_teacher:
    title: Lead Preschool Teacher
    duties:
      - "Lead a classroom of 18 children aged three to five"
      - "Plan weekly play-based activities"
      - "Record each child's progress and share it with families"
      - "Keep the room safe, clean and within licensing rules"
      - "Guide an assistant teacher"
    requirements:
      - { text: "CDA credential, or an Associate's degree or higher in Early Childhood Education, Child Development or a related field", required: true }
      - { text: "At least 1 year of experience working with children under six in a licensed center, school or other group setting", required: true }
      - { text: "Ability to plan and carry out developmentally appropriate lessons and activities for young children", required: true }
      - { text: "Experience observing, assessing and documenting children's growth and progress", required: true }
      - { text: "Experience communicating with parents/guardians through conferences, daily reports, newsletters, etc.", required: true }
      - { text: "Current CPR and First Aid", required: true }
      - { text: "Knowledge of state child care licensing rules and health, safety and sanitation practices", required: false }
      - { text: "Familiarity with Creative Curriculum, HighScope or Teaching Strategies GOLD a plus", required: false }
      - { text: "Bilingual (Spanish) preferred", required: false }
  elementary_teacher:
    title: Elementary Classroom Teacher, Grades 1-5
    duties:
      - "Teach reading, writing, math, science and social studies"
      - "Assess pupils and adjust teaching to the results"
      - "Keep an orderly and welcoming classroom"
      - "Work with specialists and families on support plans"
    requirements:
      - { text: "Bachelor's degree from an accredited college or university", required: true }
      - { text: "Must hold a valid state teaching certificate/license with an elementary endorsement", required: true }
      - { text: "Classroom teaching in a K-8 setting: 2 years", required: true }
      - { text: "Knowledge of state academic standards and the ability to develop units and lesson plans that are aligned to them", required: true }
      - { text: "Uses formative and summative assessment data to group students, differentiate instruction and plan interventions", required: true }
      - { text: "Working knowledge of classroom management and positive behavior support techniques", required: true }
      - { text: "Experience serving students with disabilities, including implementing IEPs and/or 504 accommodations", required: true }
      - { text: "Comfortable integrating instructional technology such as Google Classroom, interactive whiteboards, learning apps and the like", required: false }
      - { text: "ESL endorsement or experience with English language learners", required: false }
      - { text: "Master's degree in education preferred", required: false }
  training_specialist:
    title: Training and Development Specialist
    duties:
      - "Run orientation and skills classes for staff of a family services nonprofit"
      - "Find out what training each department needs"
      - "Write guides and build online courses"
      - "Keep training records and report on results"
    requirements:
      - { text: "Bachelor's degree in Education, Human Resources, Communications, Psychology or related field", required: true }
      - { text: "Three or more years of experience delivering training, workshops or professional development to adults, in person and/or virtually", required: true }
      - { text: "Experience developing curriculum and instructional materials (facilitator guides, job aids, handouts, presentations, etc.)", required: true }
      - { text: "Able to work with managers and subject matter experts to assess training needs and identify skill gaps", required: true }
      - { text: "Knowledge of methods for measuring whether training was effective", required: true }
      - { text: "Proficient with Microsoft Office", required: true }
      - { text: "New hire onboarding or orientation experience", required: false }
      - { text: "LMS administration: 1 year (Preferred)", required: false }
      - { text: "Articulate Storyline, Rise, Captivate or similar e-learning authoring tools highly desirable", required: false }
resumes:
  - text: |
      PRE-K TEACHER

      Summary
      Warm and patient educator who loves watching little ones discover new things. Creative, dependable and a team player. Fluent in English and Spanish. Looking for a center that feels like family.

      Skills
      Circle time, Arts and crafts, Potty training, Positive redirection, Brightwheel, Storytelling, Music and movement, Organization

      Experience
      Pre-K Teacher, Little Acorns Learning Center, Aug 2021 - Present
      - Care for and teach 20 four year olds with one helper.
      - Come up with weekly themes and set up the block, sensory, art and pretend areas to match.
      - Teach letters, counting and name writing through games and songs.
      - Take notes and photos of what each child can do and enter checkpoints in GOLD three times a year.
      - Sit down with moms and dads in the fall and spring and send updates on the app each day.
      - Keep ratios, head counts and allergy lists correct, no write ups in my room at state visits.
      - Use a calm corner and picture schedule to help with big feelings.
      - Put on the graduation program each May.
      - Serve breakfast, lunch and snack family style.

      Toddler Assistant, Rainbow Bridge Daycare, Mar 2018 - Jul 2021
      - Helped the lead teacher with twelve children ages 18 to 30 months.
      - Changed diapers and bleached toys and cots.
      - Read board books and took the children on buggy walks.
      - Filled out daily sheets and ouch reports.
      - Closed the room at the end of the day.

      Cashier, Fiesta Foods, Jun 2016 - Feb 2018
      - Scanned and bagged groceries.
      - Answered customer questions and did price checks.
      - Counted my drawer at the end of each shift.
      - Stocked candy and magazines.

      Nanny, Private Family, May 2015 - May 2016
      - Looked after twin babies three days a week.
      - Made bottles and did the children's laundry.
      - Took them to library story hour.
      - Pureed baby food and kept a notebook of naps and feedings for their mother, who worked nights.

      Education
      High School Diploma, Rio Vista High School, 2015

      Certifications
      Child Development Associate, Preschool, renewed 2025
      Pediatric CPR and First Aid, good through 2027
    labels:
      preschool_teacher: { grade: 3, met: "YYYYYYYYY" }
      elementary_teacher: { grade: 1, met: "NNNNNYN?NN" }
      training_specialist: { grade: 0, met: "NN?NNNNNN" }
  - text: |
      KINDERGARTEN TEACHER

      Professional Summary
      Enthusiastic teacher committed to helping every child feel safe and successful. Works well with colleagues and families. Recently moved to the area and excited to join a new school community.

      Skills
      Early literacy, Phonics, Guided math, Responsive Classroom, Seesaw, SMART Board, Collaboration, Parent relations, Flexibility

      Experience
      Kindergarten Teacher, Maplewood Elementary School, Aug 2019 - Jun 2026
      - Taught all subjects to classes of 21 to 24 five and six year olds.
      - Mapped out the year with my grade team so every Common Core skill was covered.
      - Gave DIBELS three times a year and rearranged reading groups after each round.
      - Planned hands on centers, read alouds and outdoor learning.
      - Carried out the supports written in students' IEPs along with the speech and resource teachers.
      - Started each day with morning meeting and used logical consequences.
      - Completed report cards and held family conferences twice a year.
      - Wrote a Friday newsletter.
      - Directed a part time classroom aide and parent volunteers.
      - Hosted one student teacher in 2024.

      Preschool Teacher, St. Anne's Early Learning Center, Jul 2017 - Jul 2019
      - Led a room of 16 three year olds.
      - Prepared activities for fine motor, language and social skills.
      - Kept a portfolio of work for each child.
      - Followed state rules for medication, nap time and sign out.
      - Talked with parents at pick up.

      Summer Camp Leader, Greenfield Parks Department, Jun 2014 - Aug 2016
      - Ran games and crafts for children in grades one to four.
      - Took attendance and chaperoned pool trips.
      - Handed out lunches and put on sunscreen.

      Sales Associate, Paper Moon Gifts, Oct 2012 - May 2014
      - Helped customers pick out cards and gifts.
      - Wrapped packages and filled balloons.
      - Dusted shelves and ran the register.
      - Unpacked ornaments and candles for the holiday season.
      - Took phone orders for wedding invitations and called customers when their orders came in.

      Education
      Bachelor of Science, Early Childhood and Elementary Education, Western Prairie University, 2017

      Licenses and Certifications
      State Professional Educator License, PreK to Grade 5, valid to 2029
      CPR, AED and First Aid, 2026
    labels:
      preschool_teacher: { grade: 3, met: "YYYYYYYNN" }
      elementary_teacher: { grade: 3, met: "YYYYYYYYNN" }
      training_specialist: { grade: 1, met: "YN?NNNNNN" }
  - text: |
      INSTRUCTIONAL COACH

      Summary
      Reflective educator and lifelong learner with fourteen years in public schools. Skilled at building trust and turning big goals into practical steps. Open to positions inside or outside of the classroom.

      Skills
      Coaching cycles, Facilitation, Data analysis, Literacy, MTSS, Canvas, PowerPoint, Excel, Word, Nearpod

      Experience
      Instructional Coach, Harbor City Public Schools, Aug 2021 - Present
      - Plan and lead monthly workshops for 70 teachers at two buildings, some over Zoom.
      - Meet with principals and go through walkthrough notes and staff surveys to choose what to work on.
      - Write the slides, participant packets and one page how to sheets for each session.
      - Follow up with exit surveys and classroom visits to see if practices changed.
      - Run the three day August induction for newly hired teachers.
      - Post recordings and resources on our Canvas page.
      - Model lessons and give feedback.
      - Served on the committee that rewrote the reading units to match the new state standards.

      Fourth Grade Teacher, Bayview Elementary School, Aug 2014 - Jun 2021
      - Taught 27 students, about a third of them newcomers still learning English.
      - Used MAP scores and weekly quizzes to form small groups and reteach.
      - Co-taught an inclusion class and provided testing accommodations.
      - Was on the PBIS team and cut office referrals from my grade in half.
      - Met with families each quarter and kept in touch by text.
      - Used Chromebooks for research projects and math practice.
      - Organized the overnight science trip.

      Second Grade Teacher, Holy Cross School, Aug 2012 - Jun 2014
      - Taught a self contained class of 18.
      - Graded work and prepared progress reports.
      - Supervised lunch and recess.
      - Directed the Christmas pageant.

      Waitress, Dockside Cafe, May 2008 - Jul 2012
      - Served breakfast and lunch during college.
      - Handled checks and tips.
      - Set up the patio each morning.
      - Memorized the daily specials and made coffee and iced tea.
      - Refilled ketchup bottles and wrapped silverware at the end of my shift.

      Education
      M.Ed., Curriculum and Instruction, Chesapeake State University, 2018
      B.A., Elementary Education, Chesapeake State University, 2012

      Certification
      Advanced Professional Certificate, Grades 1-6, current
    labels:
      preschool_teacher: { grade: 2, met: "?N?YYNNNN" }
      elementary_teacher: { grade: 3, met: "YYYYYYYYYY" }
      training_specialist: { grade: 3, met: "YYYYYYY?N" }
  - text: |
      LEARNING AND DEVELOPMENT PARTNER

      Summary
      Engaging communicator with a talent for making dry topics stick. Brings energy, organization and a service mindset to every project. Looking for mission driven work where I can help people do their best.

      Skills
      ADDIE, Storyline 360, Camtasia, Cornerstone, Microsoft 365, Webex, Public speaking, Project management, Coaching

      Experience
      Learning and Development Partner, First Meridian Bank, Feb 2022 - Present
      - Teach teller school and the first week welcome program for about 200 new employees a year.
      - Interview branch managers and review audit findings to see where staff are struggling.
      - Built 24 self paced modules on fraud, privacy and account opening.
      - Write leader guides and desk references.
      - Set up courses, assign them by job code and pull overdue reports in Cornerstone.
      - Compare test scores and drawer errors before and after class, errors fell 28%.
      - Host webinars when systems change.
      - Book rooms and order materials.
      - Coordinate outside speakers for the yearly managers' meeting.

      Call Center Trainer, Homeline Cable, May 2019 - Jan 2022
      - Led five week classes of 15 to 20 new agents.
      - Ran role plays on billing and retention calls.
      - Listened to recorded calls and gave feedback.
      - Moved the whole class online in 2020.
      - Updated knowledge base articles.
      - Reported attendance and progress to operations.

      Customer Care Agent, Homeline Cable, Sep 2016 - Apr 2019
      - Answered around 60 calls a day.
      - Explained charges and took payments.
      - Walked customers through resetting equipment and parental controls.
      - Scheduled technician visits.

      Orientation Desk Worker, Blue Ridge University, Aug 2014 - May 2016
      - Gave directions to campus visitors.
      - Stuffed folders and made name tags.
      - Answered the main phone line in the student center.
      - Handed out parking passes and campus maps on move in weekend.
      - Kept the lost and found and took down old flyers from the bulletin boards.

      Education
      Bachelor of Arts, Communication Studies, Blue Ridge University, 2016

      Professional Development
      Instructional design certificate course, 2023
      Member of a local speaking club, served one year as vice president

      Interests
      Community theater, trivia nights and hiking with my two dogs.
    labels:
      preschool_teacher: { grade: 0, met: "NNNNNNNNN" }
      elementary_teacher: { grade: 1, met: "YNNNNNN?NN" }
      training_specialist: { grade: 3, met: "YYYYYYYYY" }
  - text: |
      EDUCATION COORDINATOR

      Summary
      Caring professional with over fifteen years serving young children and their families. Organized, resourceful and respectful of all cultures. Grant funding for my position is ending and I am considering a range of roles.

      Skills
      Mentoring, CLASS observations, HighScope, ChildPlus, Family engagement, Microsoft Word, Excel and PowerPoint, Report writing, Time management

      Experience
      Education Coordinator, Tri-River Head Start, Sep 2020 - Present
      - Support 26 teachers and aides at five sites.
      - Present pre-service week and monthly in-service days on topics like transitions and early math.
      - Score classrooms each fall and go over results with site directors to set the year's training calendar.
      - Score them again in spring to see what the sessions changed.
      - Put together binders, tip sheets and slide shows for staff.
      - Spend the first two days with each new employee on policies and active supervision.
      - Check rooms against state licensing and federal standards.
      - Track staff clock hours in a spreadsheet.
      - Fill in as teacher when a site is short.

      Head Start Teacher, Tri-River Head Start, Aug 2013 - Aug 2020
      - Taught 17 children ages three to five, several from homes where no English was spoken.
      - Wrote weekly plans built on the children's interests.
      - Did developmental screenings and anecdotal notes and set individual goals from them.
      - Made two home visits and held two conferences per family each year.
      - Worked on IEP goals with visiting therapists.
      - Taught children to name feelings and solve conflicts with words.

      Infant Room Caregiver, Tender Years Childcare, Jun 2010 - Jul 2013
      - Fed, rocked and changed four babies.
      - Followed safe sleep rules.
      - Washed bottles and sanitized surfaces.
      - Wrote down naps and feedings for parents.

      Receptionist, Valley Eye Clinic, Jan 2008 - May 2010
      - Checked in patients and collected copays.
      - Made reminder calls.
      - Pulled and filed charts.
      - Called patients when their glasses and contact lenses came in.
      - Opened the mail and kept the waiting room magazines and coffee stocked.

      Education
      Bachelor of Science, Child Development and Family Studies, Kanawha State College, 2013

      Certifications
      Infant and Child CPR with First Aid, current
    labels:
      preschool_teacher: { grade: 3, met: "YYYYYYYYN" }
      elementary_teacher: { grade: 2, met: "YNNN?YYNYN" }
      training_specialist: { grade: 3, met: "YYYYYYYNN" }
  - text: |
      BILINGUAL FIRST GRADE TEACHER

      Summary
      Dedicated teacher who believes all students can learn when given the right support. Hardworking, positive and open to feedback. Seeking a position closer to home where I can keep growing in my craft.

      Skills
      Dual language instruction, Spanish, Small groups, Sheltered instruction, ClassDojo, Google Classroom, iReady, Teamwork, Creativity

      Experience
      Bilingual First Grade Teacher, Cesar Chavez Elementary, Aug 2022 - Present
      - Teach reading, math and science to 22 children, half the day in each language.
      - Turn in weekly plans showing the TEKS for each lesson.
      - Take running records and pull children who are behind for extra help four times a week.
      - Use a point system, class jobs and clear routines to keep the day running smoothly.
      - Rate students' English each spring for the state.
      - Call or message every family at least once a month.
      - Plan puppet shows, planting and other hands on projects.
      - Showed coworkers a vocabulary game at one staff meeting.
      - Sponsor the folklorico dance club.

      Assistant Teacher, Casa de Ninos Preschool, Jun 2018 - Dec 2021
      - Worked afternoons with three and four year olds while in college.
      - Chose and led story time, songs and art projects.
      - Helped with hand washing, meals and nap.
      - Disinfected tables and toys as required by the state minimum standards.
      - Filled in milestone checklists for the lead teacher.
      - Interpreted at parent meetings.

      Student Teacher, Lamar Elementary, Jan 2022 - May 2022
      - Took over a third grade class for six weeks.
      - Graded papers and made bulletin boards.
      - Sat in on one special education meeting as an observer.

      Crew Member, Frosty's Drive In, May 2016 - May 2018
      - Carried orders out to cars.
      - Made shakes and slushes.
      - Counted change and cleaned the stalls.
      - Took orders over the speaker during happy hour and after football games.
      - Refilled the ice bins and restocked cups, lids and straws before close.

      Education
      Bachelor of Science, Interdisciplinary Studies, Early Childhood through Grade 6, Gulf Plains University, 2022

      Certifications
      Texas Standard Certificate, Core Subjects EC-6 with Bilingual Supplemental, expires 2028

      Volunteer
      Teach Sunday catechism to second graders.
    labels:
      preschool_teacher: { grade: 3, met: "YYYYYNYNY" }
      elementary_teacher: { grade: 3, met: "YYYYYYNYYN" }
      training_specialist: { grade: 1, met: "YN?NNNNNN" }
  - text: |
      IMPLEMENTATION CONSULTANT

      Profile
      Former teacher with a love of technology and a friendly, down to earth style. Quick to learn new systems and explain them in plain language. Ready to travel less and put down roots with one organization.

      Skills
      Virtual facilitation, Articulate Rise, Zoom, Microsoft Office, Salesforce, Customer success, Math instruction, Troubleshooting

      Experience
      Implementation Consultant, NumberNest Learning, Jul 2022 - Present
      - Train teachers and administrators on our math software, about 120 sessions a year on site and online.
      - Hold a discovery call with each district's leaders to learn what their staff already know and where they need help.
      - Create quick start guides, short videos and self paced lessons.
      - Watch survey ratings and log in rates after each session and revise the agenda when they are low.
      - Pass product feedback along to developers.
      - Manage my own travel and expense reports.
      - Present at state conferences.
      - Answer follow up questions by email.

      Fifth Grade Teacher, Sagebrush Elementary School, Aug 2015 - Jun 2022
      - Taught math and science to three sections of 28 students.
      - Designed project based units around the state's grade level expectations.
      - Sorted daily exit tickets to decide who needed reteaching and who needed a challenge.
      - Modified assignments for students with 504 plans and learning disabilities.
      - Ran a classroom economy to reward good choices.
      - Piloted one to one iPads for the district.
      - Kept the online grade book and held parent conferences.
      - Coached the robotics team.

      River Guide, Canyon Whitewater Trips, May 2011 - Aug 2015
      - Rowed guests on one and three day raft trips.
      - Gave the safety talk at the put in.
      - Cooked meals and set up camp.
      - Patched boats in the off season.
      - Pointed out wildlife and told stories about the history of the canyon.
      - Drove the shuttle van and washed life jackets and coolers after each trip.

      Education
      Bachelor of Arts, Elementary Education, High Desert State University, 2015

      Licenses
      Professional Teaching License, Elementary K-6, renewed 2025
      Wilderness First Aid, 2013, lapsed

      Interests
      Mountain biking, playing guitar and building furniture in my garage.
    labels:
      preschool_teacher: { grade: 1, met: "?NNYYNNNN" }
      elementary_teacher: { grade: 3, met: "YYYYYYYYNN" }
      training_specialist: { grade: 3, met: "YYYYYYNNY" }
  - text: |
      SPECIAL EDUCATION PARAPROFESSIONAL

      Summary
      Patient and kind hearted person who returned to work after raising three children. I have a calm way with kids who are having a hard day. Would like to take on more responsibility and have a room of my own someday.

      Skills
      One on one support, De-escalation, Visual schedules, Toileting assistance, Basic sign language, Laminating and copying, Reliability, Teamwork

      Experience
      Special Education Paraprofessional, Northgate Primary School, Sep 2021 - Present
      - Assist in the early childhood special education room mornings and in kindergarten afternoons.
      - Work with children with autism and Down syndrome on the goals in their plans.
      - Tally behaviors and skills on data sheets for the case manager.
      - Use token boards and sensory breaks as laid out in behavior plans.
      - Run small group activities that the licensed teacher prepares.
      - Help students use talking apps on their iPads.
      - Write a few lines in each child's take home notebook for the family.
      - Meet the bus and help with coats, lunch and bathroom.
      - Supervise the playground.

      Nursery Attendant, Grace Fellowship Church, Jan 2017 - Aug 2021
      - Watched up to ten babies and toddlers during services and weekday Bible study.
      - Picked out a simple craft and song each week.
      - Checked children in and out with matching tags.
      - Wiped down toys and changed crib sheets.
      - Paged parents when needed.

      Lunch Aide, Northgate Primary School, Sep 2015 - Dec 2016
      - Opened milk cartons and kept order in the cafeteria.
      - Cleaned tables between grades.
      - Kept an eye on the peanut free table.

      Hair Stylist, Shear Delight Salon, Jun 2002 - Mar 2008
      - Cut and colored hair for men, women and children.
      - Booked my own appointments.
      - Sold shampoo and styling products.
      - Kept my station up to state board rules.
      - Did updos and makeup for proms and wedding parties.
      - Washed towels, swept up and answered the phone between my own customers.

      Education
      Lakeland Community College, 12 credits in Early Childhood Education, 2024 to present
      Cosmetology Diploma, Modern Beauty Academy, 2002
      Northgate High School, 2001

      Certifications
      ParaPro Assessment, passed 2021
      CPR and First Aid, 2026
    labels:
      preschool_teacher: { grade: 2, met: "NY?YYY?NN" }
      elementary_teacher: { grade: 1, met: "NNNNNYYYNN" }
      training_specialist: { grade: 0, met: "NNNNNNNNN" }
  - text: |
      ENGLISH TEACHER

      Summary
      Articulate and well read educator with experience at home and abroad. Strong writer and editor with a good sense of humor. Exploring new directions that make use of my teaching background.

      Skills
      Curriculum writing, Rubrics, Editing, Google Classroom, Microsoft Word and PowerPoint, Discussion leading, Cultural awareness, Grading

      Experience
      English Teacher, Roosevelt High School, Aug 2018 - Present
      - Teach five sections of tenth and eleventh grade English.
      - Wrote the department's American literature course, with readings, handouts and exams tied to state standards.
      - Go through benchmark results with my team and assign students to tutoring by skill.
      - Give extended time and other accommodations and attend annual IEP meetings.
      - Use restorative conversations and seating plans to head off disruptions.
      - Email parents about missing work and meet them on conference night.
      - Advise the student newspaper.
      - Proctor state tests and the SAT.

      Evening ESL Instructor, Eastside Adult School, Sep 2021 - Jun 2025
      - Taught workplace English to classes of 20 adults two nights a week.
      - Made my own worksheets and dialogues about job interviews and doctor visits.
      - Gave pre and post tests and reported level gains to the program director.
      - Held class on Zoom during bad weather.
      - Helped students fill out applications.

      Assistant Language Teacher, Nagano Board of Education, Aug 2016 - Jul 2017
      - Visited four junior high schools in Japan.
      - Modeled pronunciation alongside the homeroom teacher.
      - Coached students for a speech contest.
      - Gave talks about American holidays.

      Copy Clerk, Print Express, Sep 2013 - Jun 2016
      - Ran copiers and bound reports.
      - Proofread flyers and business cards.
      - Took orders at the counter and shipped packages.
      - Laminated posters and cut postcards and tickets to size.
      - Cleared paper jams, changed toner and helped customers use the self service machines and fax.

      Education
      Master of Arts in Teaching, Willamette Valley University, 2018
      Bachelor of Arts, English, Willamette Valley University, 2016

      Licenses
      State Teaching License, Secondary English Language Arts, grades 6-12

      Other
      Have had two short stories published in small magazines. Run a book club at the public library.
    labels:
      preschool_teacher: { grade: 1, met: "NNN?YNNNN" }
      elementary_teacher: { grade: 2, met: "YNNYYYYYYY" }
      training_specialist: { grade: 2, met: "YYYNYYNNN" }
  - text: |
      SUBSTITUTE TEACHER

      Objective
      Career changer who found my calling in the classroom. Adaptable, upbeat and able to think on my feet. Seeking a full time position where I can build lasting relationships and make an impact.

      Skills
      Classroom management, Following plans, Microsoft Office, Promethean board, Scheduling, Record keeping, Communication, Confidentiality

      Experience
      Substitute Teacher, Cedar Falls School District, Sep 2024 - Present
      - Cover classes from pre-K through sixth grade nearly every school day.
      - Took a second grade class for a 14 week maternity leave, writing the plans from the district's standards guide.
      - Graded work, did report cards and held conferences during that time.
      - Keep students on task with praise and the school's ticket reward program.
      - Follow accommodation sheets left for students with IEPs.
      - Leave detailed notes for the regular teacher.
      - Take bus and recess duty.
      - Requested by name at three buildings.

      Human Resources Assistant, Hawkeye Mutual Insurance, Mar 2019 - Jul 2024
      - Presented the half day orientation to new employees every other Monday.
      - Made the welcome slides and a benefits handout.
      - Enrolled staff in required online courses, reset their accounts and ran completion reports in Litmos.
      - Reserved rooms and printed workbooks for the corporate trainer.
      - Processed I-9 forms and background checks.
      - Kept personnel files in order.
      - Helped plan the company picnic and blood drive.

      After School Counselor, Family Recreation Center, Sep 2016 - Dec 2018
      - Supervised 25 children in kindergarten to third grade.
      - Thought up gym games and craft projects.
      - Helped with homework and served snack.
      - Checked identification at pick up.

      Hostess, Prairie Steakhouse, Jun 2014 - Aug 2016
      - Greeted and seated guests.
      - Managed the wait list on weekends.
      - Boxed carry out orders.
      - Took reservations for birthdays and large parties and set up the back room.
      - Handed out crayons and menus and kept the front entrance swept and neat.

      Education
      Alternative elementary licensure program, Northern Plains University, in progress, expected 2027
      Bachelor of Arts, Psychology, Northern Plains University, 2018

      Certifications
      Substitute Authorization, 2024
      Mandatory Reporter training
      Red Cross First Aid and CPR, 2025
    labels:
      preschool_teacher: { grade: 2, met: "????YYNNN" }
      elementary_teacher: { grade: 2, met: "YN?YNYYYNN" }
      training_specialist: { grade: 2, met: "Y?YNNYYYN" }
  - text: |
      SAFETY TRAINER

      Summary
      Straight talking professional with field experience and a real concern for sending people home in one piece. Respected by crews and management alike. Looking for a position with less time on the road.

      Skills
      Group instruction, Fall protection, Trenching, Incident investigation, PowerPoint, Excel, Outlook, Record keeping, Spanish (basic job site)

      Work History
      Safety Trainer, Ridgeline Utility Contractors, Apr 2019 - Present
      - Teach classes on excavation, flagging and confined space to 350 field employees.
      - Put every new hire through a two day orientation before they go to a crew.
      - Talk with superintendents and look at accident trends to decide which refreshers are needed.
      - Write weekly tailgate talks and pocket cards.
      - Give written and hands on tests and check on job sites a month later to see if it stuck.
      - Keep sign in sheets and card expiration dates in a spreadsheet.
      - Teach CPR and first aid each winter.
      - Go with injured workers to the clinic.
      - Order harnesses, gas monitors and vests.

      Crew Foreman, Ridgeline Utility Contractors, May 2013 - Mar 2019
      - Ran a five man crew laying water and sewer pipe.
      - Read plans and set the laser for grade.
      - Called in locates and set up traffic control.
      - Turned in time sheets and daily footage.
      - Replaced the water service at an elementary school and a daycare over summer break.

      Pipe Layer, Stoltz Excavating, Jun 2007 - Apr 2013
      - Bedded and joined pipe in the trench.
      - Ran a compactor and cut off saw.
      - Set manholes and hydrants.
      - Raked and seeded yards after the work was done.

      Ranch Hand, Double K Ranch, May 2005 - May 2007
      - Fed cattle and fixed fence.
      - Put up hay in the summer.
      - Helped during calving season.
      - Broke ice on the stock tanks and checked the herd on horseback in winter.
      - Greased and fueled the tractors and hauled calves to the sale barn.

      Education
      High School Diploma, Big Horn County High School, 2005

      Certifications
      OSHA 500 Authorized Construction Trainer
      American Heart Association CPR and First Aid Instructor, current
      Class A commercial license
    labels:
      preschool_teacher: { grade: 0, met: "NNNNNYNN?" }
      elementary_teacher: { grade: 0, met: "NNNNNNNNNN" }
      training_specialist: { grade: 2, met: "NYYYYYYNN" }
  - text: |
      PERSONAL TRAINER

      Summary
      High energy fitness professional who loves helping people reach their goals. Motivating, punctual and easy to talk to. Looking for a steady schedule and a new challenge where I can use my people skills.

      Skills
      Strength training, Program design, Nutrition basics, Client retention, Mindbody, Instagram, Motivation, Membership sales

      Experience
      Personal Trainer, Peak Performance Club, Jan 2021 - Present
      - Train 25 adult clients one on one each week.
      - Do movement screens and body measurements at the first visit and every eight weeks.
      - Write workouts for weight loss, strength and return from injury.
      - Lead a 6 a.m. boot camp for up to 20 members.
      - Show new members how to use the machines.
      - Sell session packages and follow up with people who stop coming.
      - Film exercise tips for the club's social pages.
      - Rerack weights and report broken equipment.

      Swim Instructor, Little Fins Swim School, May 2019 - Dec 2020
      - Taught half hour lessons to groups of four children ages three to eight.
      - Used songs and toys to get nervous kids to put their faces in.
      - Checked off skills on each swimmer's card and handed out ribbons.
      - Told parents after class how their child was doing.
      - Set out lane lines and platforms.

      Sales Associate, Champion Sporting Goods, Aug 2016 - Apr 2019
      - Fitted customers for running shoes and cleats.
      - Strung tennis rackets.
      - Unpacked shipments and folded shirts.
      - Covered the register during busy times.
      - Worked back to school and holiday sales.

      Car Wash Attendant, Sparkle Auto Spa, Jun 2014 - Jul 2016
      - Guided cars onto the track.
      - Vacuumed and towel dried vehicles.
      - Refilled soap and wax.
      - Sprayed bugs and mud off bumpers and wheels before the wash.
      - Told customers about the monthly pass and washed the towels at the end of the day.

      Education
      Associate of Science, Exercise Science, Suncoast Community College, 2019

      Certifications
      NASM Certified Personal Trainer
      CPR, AED and First Aid, expires March 2028

      Achievements
      Placed third in a state powerlifting meet in 2024. Organize a charity push up challenge every November that has raised over $6,000.
    labels:
      preschool_teacher: { grade: 1, met: "N???YYNNN" }
      elementary_teacher: { grade: 0, met: "NNNNNNNNNN" }
      training_specialist: { grade: 1, met: "NNNNNNNNN" }
  - text: |
      SCHOOL SECRETARY

      Summary
      Friendly and efficient office worker who keeps things running behind the scenes. Able to handle constant interruptions with a smile. Discreet with private information. Speak, read and write Spanish.

      Skills
      PowerSchool, Microsoft Word, Excel, Outlook, Multi line phones, Filing, Purchase orders, Customer service, Typing 65 WPM

      Experience
      School Secretary, Lincoln Elementary School, Aug 2019 - Present
      - Greet visitors and buzz them in at a school of 480 students.
      - Enter daily attendance and call homes about absences.
      - Register new students and request their records.
      - File IEPs and 504 plans in the locked cabinet and mail meeting notices.
      - Format the principal's monthly newsletter and translate it for families.
      - Find substitutes for absent teachers and give them keys and lesson folders.
      - Count and box state test booklets.
      - Hand out ice packs and bandages when the nurse is away.
      - Sign teachers up for workshops and book their hotels.
      - Collect field trip money and order supplies.

      Office Assistant, Valley Pediatric Dentistry, Feb 2015 - Jul 2019
      - Scheduled cleanings and confirmed appointments.
      - Verified insurance and collected payments.
      - Explained treatment estimates to parents.
      - Scanned forms into patient charts.
      - Kept the waiting room and prize box neat.
      - Showed two new receptionists how to use the phones.

      Teller, Sunrise Savings, Jul 2012 - Jan 2015
      - Cashed checks and took deposits.
      - Balanced my drawer and the ATM.
      - Referred customers to the loan officer.
      - Completed yearly compliance training online.

      Packer, Sierra Citrus Growers, Nov 2010 - Jun 2012
      - Sorted oranges by size and grade.
      - Packed and labeled cartons.
      - Cleaned belts at the end of the shift.
      - Pulled bruised and split fruit off the line for juice.
      - Folded cartons and stacked them for the other packers during the busy part of the harvest.

      Education
      Certificate, Office Administration, San Joaquin Adult School, 2012
      Diploma, Porter High School, 2010

      Volunteer
      Snack coordinator for my son's baseball team. Help run the book fair and the fall carnival every year. Classified Employee of the Year for the district in 2023.
    labels:
      preschool_teacher: { grade: 1, met: "NNNN?NNNY" }
      elementary_teacher: { grade: 1, met: "NNNNNNNNNN" }
      training_specialist: { grade: 1, met: "NNNNNY?NN" }
  - text: |
      LINE COOK

      Summary
      Fast and clean cook with ten years in busy kitchens. I stay cool during the rush and help out wherever needed. Looking for daytime hours and a workplace that treats people right.

      Skills
      Grill, Saute, Knife skills, Batch cooking, Portion control, Food safety, Receiving deliveries, Working under pressure

      Experience
      Line Cook, The Grand Marlowe Hotel, Jun 2021 - Present
      - Work the grill and saute stations for up to 250 covers a night.
      - Make stocks, sauces and soups from scratch.
      - Plate banquets for weddings and corporate training conferences.
      - Cut steaks and fillet fish.
      - Label and date everything in the walk in.
      - Write the prep list for the morning crew.
      - Suggest specials to use up extra product.
      - Take care with allergy tickets.
      - Break down and scrub the line at close.

      Cook, Campus Dining at Tri-State University, Aug 2018 - May 2021
      - Prepared entrees and sides for 1,200 students a meal.
      - Followed standard recipes and scaled them up or down.
      - Made omelets and stir fry to order.
      - Logged hot and cold holding temperatures.
      - Packed boxed meals during the shutdown.
      - Weighed leftovers for the waste report.

      Prep Cook, Mama Rosa's Trattoria, Mar 2016 - Jul 2018
      - Rolled meatballs and made pizza dough.
      - Washed and cut vegetables.
      - Put together salads and desserts during service.
      - Checked in produce orders against the invoice.
      - Helped on the dish machine when it backed up.

      Warehouse Helper, Discount Carpet Depot, Sep 2014 - Feb 2016
      - Moved rolls of carpet and padding.
      - Loaded installers' vans in the morning.
      - Swept up and broke down boxes.
      - Cut remnants to size and rolled and tagged them for the showroom.
      - Carried tile and laminate out to customers' cars and shoveled the walk in winter.

      Education
      Culinary Arts Certificate, Ohio Valley Career Center, 2016
      High School Diploma, Marietta West High School, 2014

      Certifications
      ServSafe Food Handler
      Allergen awareness course

      Interests
      Smoking brisket, growing hot peppers and competing in a chili cook off with my brother every fall. Play bass in a cover band.
    labels:
      preschool_teacher: { grade: 0, met: "NNNNNNNNN" }
      elementary_teacher: { grade: 0, met: "NNNNNNNNNN" }
      training_specialist: { grade: 0, met: "NNNNNNNNN" }
