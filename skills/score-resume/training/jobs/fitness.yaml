jobs:
  fitness_trainer:
    title: Personal Trainer and Group Instructor
    duties:
      - "Assess members and write their exercise plans"
      - "Lead one-to-one sessions and group classes"
      - "Show new members how to use the equipment"
      - "Build and keep a book of paying clients"
    requirements:
      - { text: "Current nationally recognized personal training or group fitness certification (ACE, NASM, ACSM, AFAA, NSCA or equivalent)", required: true }
      - { text: "CPR/AED certified", required: true }
      - { text: "At least one year of experience training, coaching or instructing individuals in exercise or a related field", required: true }
      - { text: "Ability to conduct fitness assessments and design safe and effective programs based on each client's goals, history and limitations", required: true }
      - { text: "Knowledge of anatomy, exercise technique and the proper use of strength and cardio equipment", required: true }
      - { text: "Teaching group classes: 1 year", required: true }
      - { text: "Degree in Kinesiology, Exercise Science, Physical Education or similar preferred", required: false }
      - { text: "Sales experience a plus", required: false }
      - { text: "Experience with older adults and/or special populations (post-rehab, chronic conditions, disabilities, etc.) desired", required: false }
  recreation_coordinator:
    title: Recreation Program Coordinator
    duties:
      - "Plan and run the town's leagues, camps, classes and special events"
      - "Schedule and oversee seasonal staff and volunteers"
      - "Handle registration, room bookings and attendance reports"
      - "Publicize programs"
      - "Inspect activity areas and report accidents"
    requirements:
      - { text: "Two years of college coursework in recreation, physical education, education, human services or a closely related field", required: true }
      - { text: "Two (2) years of experience planning, organizing and conducting recreational, athletic, social or cultural activities for groups", required: true }
      - { text: "Experience working with children and teens", required: true }
      - { text: "Some lead or supervisory experience over part-time, seasonal or volunteer workers", required: true }
      - { text: "Ability to maintain records and prepare routine reports such as attendance, registration, fees and incidents", required: true }
      - { text: "First Aid and CPR", required: true }
      - { text: "Knowledge of the rules, equipment and field or court set-up for a variety of sports and games", required: false }
      - { text: "Has promoted programs through flyers, newsletters, social media, etc. (preferred)", required: false }
      - { text: "Aquatics background or lifeguard certification is a plus", required: false }
  center_director:
    title: Community Center Director
    duties:
      - "Lead a neighborhood center with a gym, youth programs, senior services and a food pantry"
      - "Prepare and manage a $1.4 million budget"
      - "Hire and evaluate staff"
      - "Raise money and report to funders and the board"
      - "Represent the center to schools, agencies and residents"
      - "Oversee the upkeep and safety of the building"
    requirements:
      - { text: "Bachelor's degree in Recreation, Social Work, Public or Business Administration or related field", required: true }
      - { text: "Five years of progressively responsible experience in community services, recreation, nonprofit programs or a related area, at least two of which were in a management capacity", required: true }
      - { text: "Budget development and fiscal oversight", required: true }
      - { text: "Demonstrated ability to select, train, supervise and evaluate staff", required: true }
      - { text: "Track record of securing outside funding through grants, donors, sponsorships and/or special events", required: true }
      - { text: "Experience building working relationships with schools, public agencies, civic groups and other community partners", required: true }
      - { text: "Knowledge of how to assess community needs and develop and evaluate programs to meet them", required: true }
      - { text: "Facility operations experience (maintenance, safety, rentals) preferred", required: false }
      - { text: "Experience reporting to a board, council or commission desirable", required: false }
      - { text: "Background serving low-income or otherwise underserved populations a plus", required: false }
resumes:
  - text: |
      PERSONAL TRAINER

      Summary
      Enthusiastic fitness professional who lost 70 pounds and changed careers to help others do the same. Motivating without being intimidating. Clients stay with me because they get results and have fun.

      Skills
      Weight loss, Strength training, Kettlebells, TRX, Goal setting, Accountability, Trainerize, Instagram, Client retention

      Experience
      Personal Trainer, Ironworks Athletic Club, Feb 2022 - Present
      - Train 26 regular clients from age 22 to 78.
      - Start each person with a health history, measurements and a movement screen.
      - Write 12 week plans and adjust them for bad knees, backs and shoulders.
      - Correct form on free weights and machines and explain which muscles are working.
      - Lead a 6 a.m. boot camp for about 18 people three days a week.
      - Turn free intro sessions into packages, averaging $6,500 a month.
      - Log every session and retest every six weeks.
      - Post workout tips and class times on the club's page.
      - Wipe down and rerack equipment and tag anything broken.
      - Check in with clients by text between visits.

      Membership Advisor, Ironworks Athletic Club, Jan 2021 - Jan 2022
      - Gave tours and signed up new members.
      - Followed up on web leads by phone.
      - Handled freezes and cancellations.
      - Staffed a table at company health fairs.
      - Beat my quota nine months out of twelve.

      Claims Processor, Midland Casualty, May 2015 - Dec 2020
      - Reviewed auto glass and towing claims for payment.
      - Entered about 70 claims a day.
      - Called shops for missing invoices.
      - Mailed denial letters.
      - Kept accuracy above 98 percent on monthly audits.

      Pizza Maker, Gino's, Aug 2012 - Apr 2015
      - Stretched dough and ran the ovens.
      - Took phone orders.
      - Cleaned and closed the shop on weekends.
      - Restocked the make line and cut vegetables.
      - Mixed dough and sauce in the afternoon and delivered orders when we were short a driver.

      Education
      High School Diploma, Midland North High School, 2012

      Certifications
      NASM Certified Personal Trainer, renewed 2026
      Adult CPR/AED, American Heart Association, 2025

      Interests
      Powerlifting meets, meal prepping, hiking with my dog and reading about habit change
    labels:
      fitness_trainer: { grade: 3, met: "YYYYYYNYY" }
      recreation_coordinator: { grade: 1, met: "N?NN??NYN" }
      center_director: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      RECREATION SUPERVISOR

      Professional Summary
      Public servant with 14 years in parks and recreation. Believes every resident deserves a safe place to play. Organized, approachable and experienced at doing more with less. Ready for the next step in leadership.

      Skills
      RecTrac, League scheduling, Special events, Risk management, Public speaking, Canva, Microsoft Office, Customer service, Purchasing

      Experience
      Recreation Supervisor, City of Belmont Falls, Apr 2019 - Present
      - Run the Eastside Recreation Building and all youth and adult athletics, serving 5,000 people a year.
      - Put together the division's $780,000 request each year and track spending and fee revenue.
      - Hire, train and review three full time and 45 seasonal employees.
      - Won two state grants totaling $210,000 and sell team sponsorships to local businesses.
      - Worked out a shared gym agreement with the school district and a late night basketball program with the police.
      - Surveyed residents and added pickleball and adaptive sports, then dropped classes with poor ratings.
      - Schedule custodians, repairs, fire inspections and weekend rentals.
      - Give a participation report at the monthly Parks Commission meeting.
      - Started a fee waiver for families on free lunch.
      - Lay out the seasonal program guide.

      Recreation Specialist, Village of Oak Run, Jun 2014 - Mar 2019
      - Directed an eight week day camp for 140 children.
      - Made schedules and trained officials for soccer, softball and flag football.
      - Lined fields and ordered uniforms and balls.
      - Organized the egg hunt and Fourth of July fun run.
      - Took registrations and completed accident forms.
      - Gave orientations in the village weight room.

      Lifeguard, Oak Run Municipal Pool, May 2012 - May 2014
      - Guarded the main pool and diving well.
      - Taught beginner swim lessons.
      - Tested chlorine and cleaned the bathhouse.

      Stock Associate, Big Ten Sporting Goods, Aug 2010 - Apr 2012
      - Unloaded freight and assembled bikes and treadmills.
      - Helped customers in the shoe department.
      - Strung tennis rackets.
      - Put up sale signs and counted stock for inventory.

      Education
      Bachelor of Science, Parks and Recreation Management, Central Lakes University, 2014

      Certifications
      Certified Park and Recreation Professional
      Red Cross First Aid/CPR/AED, 2026
    labels:
      fitness_trainer: { grade: 1, met: "NY?N??N?Y" }
      recreation_coordinator: { grade: 3, met: "YYYYYYYYY" }
      center_director: { grade: 3, met: "YYYYYYYYYY" }
  - text: |
      HEALTH AND WELLNESS DIRECTOR

      Summary
      Positive, energetic leader committed to healthy living for all ages. Combines a science background with a love of people. Known for full classes, low staff turnover and a can do spirit.

      Skills
      Program management, Indoor cycling, Chronic disease prevention, Member engagement, Daxko, Scheduling, Volunteer coordination, Presentations

      Work History
      Health and Wellness Director, Tri-Rivers Family Association, Aug 2020 - Present
      - Head the fitness department of a nonprofit center with 6,200 members.
      - Recruit, audition and appraise 32 part time instructors and trainers.
      - Build and manage a $460,000 department budget.
      - Teach five cycling and strength classes a week.
      - Launched diabetes prevention and cancer survivor programs with the county hospital after a local health survey showed the gap.
      - Report attendance and outcomes to the foundation that funds them.
      - Raise about $25,000 a year for member scholarships by calling donors and directing our 5K.
      - Organize family fun nights and a teen weightlifting club.
      - Take turns as building supervisor, handling emergencies and incident reports.
      - Manage equipment repair contracts.
      - Write the wellness column in the member newsletter.

      Exercise Specialist, St. Luke's Cardiac Rehabilitation, Jun 2016 - Jul 2020
      - Gave walk tests and set workloads for patients after heart surgery.
      - Taught safe use of treadmills, bikes and hand weights.
      - Took blood pressure and watched for warning signs.
      - Led group warm ups and education talks.
      - Charted each visit and wrote home routines at discharge.

      Fitness Floor Attendant, Northern State Campus Recreation, Sep 2013 - May 2016
      - Spotted lifters and enforced weight room rules.
      - Checked out basketballs and rackets.
      - Kept score for intramural volleyball.
      - Took hourly head counts.

      Cashier, Meyer's Farm Stand, Jun 2011 - Aug 2013
      - Weighed and sold produce in the summer.
      - Set up displays each morning.
      - Counted the cash box at closing.
      - Picked sweet corn and tomatoes before opening and carried large orders out to customers' cars.

      Education
      Bachelor of Science, Exercise Science, Northern State University, 2016

      Certifications
      ACSM Certified Exercise Physiologist
      ACE Group Fitness Instructor
      CPR, AED and First Aid Instructor
    labels:
      fitness_trainer: { grade: 3, met: "YYYYYYYNY" }
      recreation_coordinator: { grade: 3, met: "YYYYYY?YN" }
      center_director: { grade: 3, met: "?YYYYYY?N?" }
  - text: |
      PHYSICAL EDUCATION TEACHER AND COACH

      Summary
      Dedicated educator with eleven years of getting young people moving. Firm, fair and encouraging. Strong organizer and communicator looking for a new challenge outside of the classroom.

      Skills
      Lesson planning, Behavior management, Coaching, Parent communication, Google Classroom, Fundraising, Officiating, Teamwork

      Experience
      Physical Education Teacher, Carver High School, Aug 2018 - Present
      - Teach six classes a day in team sports, lifetime fitness and weight training.
      - Set up and referee units in volleyball, basketball, badminton, soccer and softball.
      - Test every student's endurance, strength and flexibility twice a year and help them write a personal plan.
      - Teach the major muscle groups and safe squat, bench and clean technique.
      - Modify activities for students with physical and learning disabilities.
      - Record attendance and grades and file injury reports.
      - Order equipment from a $4,000 yearly allowance.
      - Serve on the wellness committee at a Title I school.

      Head Track Coach, Carver High School, Feb 2019 - Present
      - Plan practices and off season conditioning for 70 athletes.
      - Direct three assistant coaches and about 30 parent volunteers at home meets.
      - Host a 14 team invitational every April.
      - Bring in around $9,000 a year from a discount card sale and banner sponsors.
      - Run a summer youth track camp with the city parks department.
      - Keep up the team's Facebook page and camp flyers.

      Elementary PE Teacher, Dunbar Elementary School, Aug 2015 - Jun 2018
      - Taught movement skills and games to kindergarten through fifth grade.
      - Organized field day for 400 children.
      - Started a before school running club.
      - Supervised recess and dismissal.

      Package Handler, Rapid Parcel, Oct 2011 - Jul 2015
      - Loaded delivery trucks on the early morning sort.
      - Scanned and stacked up to 900 packages a shift.
      - Worked through college and every holiday peak.
      - Taped up damaged boxes and set aside packages with bad addresses for the clerk.

      Education
      Bachelor of Science in Education, Health and Physical Education, Piedmont State University, 2015

      Licenses and Certifications
      State Teaching License, K-12 Physical Education
      First Aid, CPR and AED, current
      Concussion awareness training
    labels:
      fitness_trainer: { grade: 2, met: "NYYYYYYNY" }
      recreation_coordinator: { grade: 3, met: "YYYYYYYYN" }
      center_director: { grade: 1, met: "?NN?YYNNNY" }
  - text: |
      EXECUTIVE DIRECTOR

      Summary
      Compassionate and strategic nonprofit leader with two decades of service to families. Skilled at bringing people to the table and telling an organization's story. Committed to equity, transparency and sound stewardship.

      Skills
      Strategic planning, Development, Advocacy, Case management, Salesforce, QuickBooks, Media relations, Coalition building, Crisis intervention

      Experience
      Executive Director, Open Door Family Services, Jan 2018 - Present
      - Lead an agency of 19 employees providing emergency rent help, a food pantry and job readiness classes.
      - Grew annual revenue from $700,000 to $1.6 million with foundation proposals, county contracts and a fall gala.
      - Draft the operating budget, monitor cash flow and have had seven clean audits.
      - Answer to 13 trustees and prepare their bimonthly reports.
      - Hire all managers and conduct yearly performance conversations.
      - Chair the county homeless coalition of 30 churches, agencies and school liaisons.
      - Held neighborhood listening sessions that led to evening hours and a diaper bank.
      - Introduced six month follow up measures for every service.
      - Oversaw a roof replacement and the security and cleaning contracts for our building.
      - Write the donor newsletter.

      Program Manager, Harbor House Shelter, Mar 2011 - Dec 2017
      - Supervised six caseworkers and 40 volunteers at a 60 bed family shelter.
      - Submitted monthly statistics and incident summaries to the state.
      - Set up a homework room for resident children with the public library.
      - Arranged the annual holiday party.
      - Handled after hours emergencies.

      Caseworker, County Children's Services, Jul 2006 - Feb 2011
      - Carried a caseload of 25 children and teenagers in foster care.
      - Made home visits and completed safety assessments.
      - Wrote service plans and testified in court.
      - Referred parents to treatment and housing.

      Telephone Interviewer, Opinion Research Center, Sep 2002 - May 2004
      - Read survey questions to households in the evening.
      - Entered answers word for word.
      - Scheduled call backs.
      - Completed an average of four interviews an hour on political and consumer topics for university clients.

      Education
      Master of Social Work, Lakeshore University, 2006
      Bachelor of Social Work, Lakeshore University, 2004

      Licenses
      Licensed Master Social Worker
    labels:
      fitness_trainer: { grade: 0, met: "NNNNNNNNN" }
      recreation_coordinator: { grade: 1, met: "Y?YYYNNYN" }
      center_director: { grade: 3, met: "YYYYYYYYYY" }
  - text: |
      CLUB UNIT DIRECTOR

      About Me
      Youth development professional who grew up in the same kind of club I now run. High expectations and a big heart. Good at earning the trust of kids, parents and neighbors.

      Skills
      Mentoring, Positive discipline, Outreach, Staff training, Data tracking, Event planning, Van driving, Social media, Conflict resolution

      Experience
      Unit Director, Southside Youth Clubs, Sep 2020 - Present
      - Responsible for an after school and summer site next to public housing with 160 members ages 6 to 18.
      - Interview, schedule, coach and evaluate 12 part time youth workers.
      - Propose the site's $390,000 budget and approve purchases.
      - Plan the calendar of sports, art, tutoring and field trips.
      - Co-wrote a funded three year state after school application and land local sponsors for our talent show.
      - Meet monthly with two principals, the housing authority and juvenile probation.
      - Use member and parent surveys to decide what to add, including a teen job club.
      - Turn in daily attendance, meal counts and accident reports.
      - Open and close the building, run fire drills and line up repairs and gym rentals.
      - Make flyers and recruit at school lunch tables.

      Sports and Games Coordinator, Southside Youth Clubs, Jun 2016 - Aug 2020
      - Ran basketball, flag football, kickball and billiards leagues.
      - Refereed games and taught the rules to volunteer coaches.
      - Led stretching and relay races every afternoon.
      - Kept the equipment room in order.
      - Drove teams to tournaments.

      Security Officer, Guardian Protective, Jan 2013 - May 2016
      - Patrolled a shopping center on the overnight shift.
      - Watched cameras and wrote daily logs.
      - Walked employees to their cars.
      - Called police and fire when needed.

      Grill Cook, Wing Shack, Jun 2010 - Dec 2012
      - Cooked and boxed orders.
      - Cleaned fryers and floors.
      - Helped unload the weekly food delivery.
      - Breaded chicken, cut celery and filled sauce cups ahead of the Friday and Sunday rush.

      Education
      Bachelor of Arts, Human Services, Metropolitan State College, 2016

      Certifications
      Pediatric and Adult First Aid/CPR, 2025
      Youth Mental Health First Aid
      Mandated reporter training, completed yearly
    labels:
      fitness_trainer: { grade: 1, met: "NY?NN?NNN" }
      recreation_coordinator: { grade: 3, met: "YYYYYYYYN" }
      center_director: { grade: 3, met: "YYYYYYYYNY" }
  - text: |
      GROUP FITNESS AND YOGA INSTRUCTOR

      Summary
      Joyful, dependable instructor who welcomes every body and every level. Came to fitness after a first career in banking and raising a family. Never without a playlist or a backup plan.

      Skills
      Cueing, Choreography, Vinyasa, Barre, Water aerobics, Chair exercise, Modifications, Mindbody, Rapport building

      Work Experience
      Group Exercise Instructor, Lakeside Health Club, Mar 2017 - Present
      - Teach eleven classes a week in step, barbell strength, barre and aqua.
      - Demonstrate alignment and walk the room to fix form.
      - Offer easier options for arthritis, pregnancy and joint replacements.
      - Built the morning seniors class from 6 to 35 regulars.
      - Turn in head counts after each class.
      - Help new instructors prepare for their auditions.
      - Put on a charity dance marathon each February.
      - Check bands, bars and steps for wear.
      - Sub on short notice at two other locations.

      Yoga Teacher, Self-employed, Jan 2019 - Present
      - See eight private students in their homes.
      - Ask about injuries and goals, check balance and range of motion and write a practice for each.
      - Sell class passes and gift certificates.
      - Send a monthly email and post on Facebook to fill summer classes in the park.
      - Teach a six week children's series at the library.
      - Keep my own sign up lists, waivers and payment records.

      Personal Banker, Citizens Trust, Jun 2005 - Aug 2012
      - Opened checking and savings accounts.
      - Met quarterly goals for credit cards and home equity lines.
      - Helped customers with fraud claims and fees.
      - Notarized documents.
      - Backed up the teller line on Fridays.

      Sales Associate, Laurel's Boutique, Sep 2001 - May 2005
      - Helped shoppers put together outfits.
      - Steamed and tagged new arrivals.
      - Dressed the front window each week.
      - Called regular customers when their sizes came in and pinned garments for alterations.

      Education
      Bachelor of Arts, French, St. Agnes College, 2005

      Certifications
      AFAA Certified Group Fitness Instructor, current
      Registered Yoga Teacher, 200 hours, including 30 hours of anatomy
      CPR/AED, expires 2027

      Personal
      Mother of three, two time half marathon finisher and enthusiastic gardener
    labels:
      fitness_trainer: { grade: 3, met: "YYYYYYNYY" }
      recreation_coordinator: { grade: 2, met: "N?YNY?NYY" }
      center_director: { grade: 0, met: "NNNN?NNNNN" }
  - text: |
      ACTIVITIES DIRECTOR

      Summary
      Creative and caring professional devoted to making each day meaningful for seniors. Full of ideas and able to get even the quiet ones to join in. Well organized with a good sense of humor.

      Skills
      Calendar planning, Dementia care, Crafts, Volunteer recruitment, Care plans, Publisher, Piano, Decorating, Family communication

      Experience
      Activities Director, Heritage Oaks Retirement Community, May 2018 - Present
      - Plan and lead a seven day calendar of games, music, outings and parties for 130 residents.
      - Hire and supervise three assistants, do their reviews and schedule 25 volunteers.
      - Lead seated exercise and a balance class every weekday morning.
      - Interview each new resident about interests and change offerings based on turnout and feedback.
      - Chart participation and write quarterly notes for state surveyors.
      - Stay within a $38,000 yearly budget that I submit to the administrator.
      - Arrange visits with a nearby grade school, scout troops, churches and the Rotary.
      - Hold a craft bazaar that raises about $3,000 for the outing fund.
      - Produce the monthly newsletter and photo page.
      - Take notes at resident council.
      - Drive the 14 passenger bus.

      Certified Nursing Assistant, Heritage Oaks Retirement Community, Feb 2013 - Apr 2018
      - Helped residents with bathing, dressing and meals.
      - Took vital signs and reported changes to the nurse.
      - Walked residents and did range of motion as directed by therapy.
      - Used lifts and gait belts for transfers.
      - Answered call lights on the evening shift.

      Preschool Aide, Little Lambs Learning Center, Aug 2009 - Jan 2013
      - Helped with circle time, art and playground for four year olds.
      - Served snacks and set out cots.
      - Sent home daily sheets to parents.
      - Cleaned and disinfected toys.

      Floral Clerk, Greenleaf Market, May 2007 - Jul 2009
      - Made bouquets and balloon bunches.
      - Watered plants and took phone orders.
      - Prepared corsages during prom season.
      - Unpacked flower shipments, trimmed stems and changed the water in the display cooler every morning.

      Education
      Associate of Applied Science, Human Services, Blue Ridge Community College, 2012

      Certifications
      Activity Director Certified
      CPR and First Aid, 2025
    labels:
      fitness_trainer: { grade: 2, met: "NYYNNYNNY" }
      recreation_coordinator: { grade: 2, met: "YYYYYYNYN" }
      center_director: { grade: 2, met: "NYYY?YYN?N" }
  - text: |
      GYM GENERAL MANAGER

      Summary
      Competitive, numbers driven manager who started on the training floor. Builds winning teams and clean, friendly clubs. Wants to get back to work that is closer to people and the community.

      Skills
      Membership sales, Forecasting, Recruiting, Club operations, ABC Ignite, Payroll, Retention, Functional training, Promotions

      Experience
      General Manager, PeakFit 24, Jun 2021 - Present
      - Operate a 28,000 square foot club with 4,800 members and $2.1 million in revenue.
      - Prepare the annual budget and answer for monthly profit.
      - Hire, train and review 30 mostly part time desk staff, trainers and cleaners.
      - Walk the building daily and schedule HVAC, plumbing and equipment repairs.
      - Run emergency drills and file member injury reports.
      - Send weekly sales and usage figures to the franchise owner.
      - Joined the chamber of commerce and set up discounts for the fire department and school district.
      - Run social media ads and member challenges.
      - Still train four longtime clients before work.
      - Collect toys for a holiday drive each December.

      Personal Trainer, PeakFit 24, Aug 2016 - May 2021
      - Delivered about 120 sessions a month.
      - Did body composition and strength testing and built programs from the results.
      - Coached lifting technique and cardio intervals.
      - Taught small group circuit classes four nights a week.
      - Was top seller of training packages in the region in 2019.
      - Worked with several high school athletes in the off season.

      Rental Agent, Roadway Car Rental, Jul 2014 - Jul 2016
      - Wrote rental contracts and offered coverage and upgrades.
      - Picked up customers from body shops.
      - Inspected returned cars for damage.
      - Called insurance adjusters for extensions.

      Doorman, Murphy's Pub, Sep 2012 - Jun 2014
      - Checked IDs and collected cover charges.
      - Kept count of the crowd.
      - Helped clean up after closing.
      - Carried kegs and ice up from the basement and called cabs for customers at last call.

      Education
      Bachelor of Science, Business Administration, Coastal Plains University, 2014
      Varsity baseball, four years

      Certifications
      NSCA Certified Personal Trainer, current
      CPR/AED, current

      Interests
      Golf, Olympic lifting, leadership podcasts and time with my daughters
    labels:
      fitness_trainer: { grade: 3, met: "YYYYYYNYN" }
      recreation_coordinator: { grade: 1, met: "N??YY?NYN" }
      center_director: { grade: 2, met: "Y?YYN?NYNN" }
  - text: |
      HEAD LIFEGUARD / SWIM INSTRUCTOR

      Objective
      Recent graduate seeking a first full time position in health, fitness or recreation. Responsible, outgoing and a quick learner. Former college swimmer used to early mornings and balancing a full schedule.

      Skills
      Water safety, Stroke technique, Working with kids, Pool chemistry, Communication, Microsoft Office, Time management, Leadership

      Experience
      Head Lifeguard, Cedar Park Aquatic Center, May 2024 - Present
      - Set the rotation and breaks for ten seasonal guards.
      - Run weekly rescue drills.
      - Fill out incident forms, chemical logs and daily attendance.
      - Teach group swim lessons for ages 4 to 14.
      - Fill in for the water aerobics teacher a few times a month with a mostly retired crowd.
      - Help the coordinator put on dive in movie nights and the cardboard boat race.
      - Put in lane lines and timing pads for meets.
      - Talk with parents about which level their child should take next.
      - Made three assists and one rescue.

      Strength and Conditioning Intern, Westbrook University Athletics, Jan 2026 - May 2026
      - Set up the weight room for team lifts.
      - Demonstrated exercises and spotted athletes.
      - Recorded jump and sprint test results.
      - Observed the head coach writing training cycles.
      - Cleaned racks and platforms.
      - Completed 240 hours for course credit.

      Camp Counselor, Camp Tall Pines, Jun 2022 - Aug 2023
      - Lived with a cabin of ten girls for two summers.
      - Led canoeing, capture the flag, kickball and campfire skits.
      - Comforted homesick campers.
      - Guarded the waterfront during free swim.
      - Wrote a note to each family at the end of the session.

      Counter Help, Smoothie Stop, Sep 2020 - May 2022
      - Blended drinks and rang up orders after school.
      - Washed and cut fruit.
      - Mopped and took out trash at close.
      - Restocked cups, lids and frozen fruit and wiped down the blenders between orders.

      Education
      Bachelor of Science, Kinesiology, Westbrook University, 2026
      Courses: Human Anatomy, Biomechanics, Exercise Testing and Prescription, Motor Development

      Certifications
      Red Cross Lifeguard with First Aid and CPR/AED
      Water Safety Instructor
      Planning to take the ACE personal trainer exam in spring 2027
    labels:
      fitness_trainer: { grade: 2, met: "NYY?YYYN?" }
      recreation_coordinator: { grade: 2, met: "Y?YYYY?NY" }
      center_director: { grade: 1, met: "?NN?NNN?NN" }
  - text: |
      COMMUNITY OUTREACH MANAGER

      Summary
      Bilingual connector with deep roots in the neighborhoods I serve. Equally at home knocking on doors or speaking at city hall. Passionate about food access and giving residents a voice.

      Skills
      Community organizing, Grant writing, Facilitation, Surveys, Mailchimp, Google Workspace, Haitian Creole, Volunteer management, Storytelling

      Experience
      Community Outreach Manager, Harvest Share Food Bank, Nov 2023 - Present
      - Maintain relationships with 55 pantries, schools, clinics and congregations.
      - Mapped gaps in service and interviewed 300 households, then opened four mobile distribution stops.
      - Track visits and client satisfaction and summarize them each quarter.
      - Wrote five successful proposals worth $185,000.
      - Supervise two outreach workers and completed their hiring and reviews.
      - Train and direct up to 30 volunteers on distribution days.
      - Spend against grant budgets set by the finance director.
      - Presented once to the board on senior hunger.
      - Create flyers and text alerts in three languages.
      - Help families apply for SNAP.

      Neighborhood Organizer, Eastgate Residents United, Aug 2019 - Oct 2023
      - Recruited block captains in a low income area of 9,000 people.
      - Ran monthly meetings on housing and street safety.
      - Organized the yearly block party and spring clean up.
      - Brought residents to testify at city council for a new playground.
      - Kept the sign in sheets and member list.
      - Got food and prizes donated by local stores.

      Benefits Call Center Agent, State Health Marketplace, Oct 2017 - Jul 2019
      - Answered questions about applications and coverage.
      - Updated income and address information.
      - Explained notices in plain language.
      - Transferred appeals to a specialist.

      Parking Attendant, Central Garage, Jun 2014 - Sep 2017
      - Collected fees and gave directions while attending college.
      - Balanced the booth at the end of each shift.
      - Reported gate problems and damaged vehicles to the office.
      - Parked and retrieved cars for monthly customers.
      - Put out cones and signs on concert nights and swept the stairwells when it was slow.

      Education
      Bachelor of Arts, Political Science, Bayfront State University, 2017
      Master of Public Administration, Bayfront State University, 12 credits completed

      Recognition
      Eastgate Good Neighbor Award, 2022
    labels:
      fitness_trainer: { grade: 0, met: "NNNNNNNNN" }
      recreation_coordinator: { grade: 1, met: "N?NYYNNYN" }
      center_director: { grade: 2, met: "?Y?YYYYN?Y" }
  - text: |
      PHYSICAL THERAPY AIDE

      Summary
      Helpful and attentive healthcare worker who enjoys seeing people get back on their feet. Keeps the clinic moving and notices what needs doing. Regular gym goer interested in the wellness field.

      Skills
      Patient care, Hot and cold packs, Equipment cleaning, Scheduling, WebPT, Medical terminology, Laundry, Listening, Reliability

      Work History
      Physical Therapy Aide, Motion Orthopedic Rehab, Sep 2023 - Present
      - Bring patients back and start them on the bike or treadmill.
      - Count repetitions and watch form on exercises chosen by the physical therapist.
      - Adjust seats and weights on the leg press and cable machines.
      - Assist many patients in their 70s and 80s after hip and knee surgery.
      - Print home programs that the therapist designs after the evaluation.
      - Prepare ice and heat.
      - Wipe tables and wash pillowcases and towels.
      - Book follow up visits when the front desk is busy.
      - Order tape, bands and lotion.
      - Tell the therapist right away if someone reports pain or dizziness.

      Sales Associate, Vitamin Village, Apr 2021 - Aug 2023
      - Recommended protein powders and supplements.
      - Met weekly add on and loyalty sign up goals.
      - Checked expiration dates and rotated stock.
      - Opened the store and made bank deposits.
      - Handed out samples at local gyms.

      Kennel Attendant, Happy Tails Boarding, Jun 2019 - Mar 2021
      - Fed, walked and exercised up to 40 dogs.
      - Supervised play groups in the yard.
      - Hosed and disinfected runs.
      - Gave baths before pickup.
      - Marked feeding and medicine on each kennel card.

      Busser, Lakeshore Diner, May 2017 - May 2019
      - Cleared and reset tables on weekends.
      - Refilled water and coffee.
      - Carried dish tubs to the kitchen.
      - Swept the dining room after the lunch rush.
      - Filled ketchup bottles and brought out high chairs and booster seats for families with small children.

      Education
      Grant County Community College, pre-health courses including Anatomy and Physiology I, 18 credits, 2022 - 2023
      High School Diploma, Grant High School, 2019

      Certifications
      Basic Life Support (CPR and AED), 2025

      Interests
      Weightlifting five days a week, disc golf and pickup basketball
    labels:
      fitness_trainer: { grade: 1, met: "NY?NYNNYY" }
      recreation_coordinator: { grade: 0, met: "NNNNN?NNN" }
      center_director: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      CORPORATE TRAINER

      Professional Summary
      Engaging learning professional with ten years in contact center operations. Makes dry material interesting and gets new employees productive quickly. Data minded, adaptable and comfortable in front of any audience.

      Skills
      Instructional design, Classroom facilitation, Coaching, Needs assessment, Articulate Storyline, Learning management systems, PowerPoint, Webex, Quality monitoring

      Experience
      Corporate Trainer, Nexacom Wireless Support Center, Feb 2020 - Present
      - Teach five week new hire classes of 20 on billing systems and call handling.
      - Design training programs, role play exercises and skills assessments.
      - Give one on one personal coaching to agents who miss their goals.
      - Compare test scores and call results before and after each course and revise the material.
      - Recommend who passes probation to the operations manager.
      - Built 30 online modules for product launches.
      - Moderate the internal online community for remote agents.
      - Keep completion records for compliance audits.
      - Traveled to two other centers to certify their trainers.
      - Shortened time to full productivity by nine days.

      Team Supervisor, Nexacom Wireless Support Center, May 2017 - Jan 2020
      - Managed 15 full time agents on the retention line.
      - Interviewed applicants and wrote annual appraisals.
      - Listened to calls and gave weekly feedback.
      - Took over escalated customers.
      - Approved time off and tracked attendance points.

      Inside Sales Agent, Nexacom Wireless Support Center, Mar 2015 - Apr 2017
      - Sold phones, plans and accessories to inbound callers.
      - Ranked in the top ten percent for six quarters.
      - Ran credit checks and set up shipping.
      - Explained first bills and promotions.

      Night Clerk, QuickStop Fuel, Aug 2011 - Feb 2015
      - Worked the register alone overnight.
      - Stocked the cooler and made coffee.
      - Recorded tank readings and lottery counts.
      - Cleaned the pumps and restrooms.
      - Checked identification for tobacco and beer and signed for the early morning bread and newspaper deliveries.

      Education
      Bachelor of Business Administration, Plains Valley University, 2015

      Certifications
      Training Delivery Certificate, 2021
      Lean Six Sigma Yellow Belt

      Additional Information
      Member of a local public speaking club since 2018. Willing to travel up to 25 percent of the time.
    labels:
      fitness_trainer: { grade: 0, met: "NNNNNNNYN" }
      recreation_coordinator: { grade: 0, met: "NNN?YNNNN" }
      center_director: { grade: 1, met: "YNNYNN?NNN" }
  - text: |
      BUILDING MAINTENANCE TECHNICIAN

      Summary
      Handy and dependable maintenance man with more than 15 years of experience. Can fix most anything and knows when to call a contractor. Takes pride in a safe, clean building. Looking for a position with more responsibility.

      Skills
      Plumbing, Basic electrical, Painting, Drywall, Boilers, Preventive maintenance, Snow removal, Work orders, Hand and power tools

      Experience
      Building Maintenance Technician, Northside Community Center, Jul 2017 - Present
      - Take care of a 45,000 square foot nonprofit building with a gym, fitness room, kitchen and classrooms.
      - Change filters and belts and check the boiler every morning.
      - Replace cables on weight machines and lubricate treadmills.
      - Test alarms, exit lights and extinguishers and walk with the fire marshal.
      - Check the battery in the AED cabinet monthly.
      - Set up tables and chairs for rentals, senior lunches and board meetings.
      - Get three bids on large repairs and give them to the director.
      - Refinish the gym floor each August before youth leagues start.
      - Repair toilets, locks and drinking fountains.
      - Plow and salt the parking lot.

      Apartment Maintenance Worker, Colonial Gardens, Mar 2011 - Jun 2017
      - Completed work orders for 180 units.
      - Painted and repaired apartments between tenants.
      - Installed disposals, faucets and water heaters.
      - Took emergency calls every third week.
      - Picked up parts from the supply house.
      - Cleaned gutters and dryer vents in the fall.

      Pipe Fitter Helper, Lowell Mechanical, Jan 2007 - Feb 2011
      - Cut and threaded pipe on commercial jobs.
      - Hung supports and carried material.
      - Stood fire watch for welders.
      - Loaded the gang box at the end of the day.

      Recreational Vehicle Detailer, Sunset RV, Jun 2004 - Dec 2006
      - Washed and waxed campers and motor homes.
      - Filled propane and flushed tanks.
      - Moved units around the lot with a tractor.
      - Winterized trailers for storage customers.
      - Resealed roofs and windows and shampooed carpets in trade ins before they went on sale.

      Education
      Diploma, Lowell Vocational High School, Building Trades, 2004

      Licenses
      Low Pressure Boiler Operator License
      EPA 608 Type I
      Valid driver's license with clean record
    labels:
      fitness_trainer: { grade: 0, met: "NNNNNNNNN" }
      recreation_coordinator: { grade: 0, met: "NNNNNNNNN" }
      center_director: { grade: 1, met: "NNNNNNNYNN" }
