jobs:
  graphic_designer:
    title: Junior Graphic Designer
    duties:
      - "Lay out catalogs, flyers, packaging and store signs for a home and clothing brand"
      - "Make graphics for email, social media and the website"
      - "Prepare files for printers and check proofs"
      - "Retouch product photos and keep the asset library in order"
    requirements:
      - { text: "Associate's or Bachelor's in Graphic Design, Visual Communications, Fine Art or related field", required: true }
      - { text: "1-2 years of professional design experience (agency, in-house, freelance or internship)", required: true }
      - { text: "Proficiency in Adobe Photoshop and Illustrator", required: true }
      - { text: "Solid understanding of layout and typography", required: true }
      - { text: "Knowledge of print production and how to set up files for outside vendors, including bleeds, color separations, proofs, etc.", required: true }
      - { text: "Experience creating digital assets for social media, email and/or web", required: true }
      - { text: "Has worked within established brand guidelines", required: true }
      - { text: "Photography and photo retouching a plus", required: false }
      - { text: "Video editing or motion graphics is nice to have", required: false }
      - { text: "Retail or consumer products: 1 year (Preferred)", required: false }
  interior_designer:
    title: Interior Designer
    duties:
      - "Take residential and small commercial projects from first meeting to installation"
      - "Measure spaces and draw plans and elevations"
      - "Select and specify finishes, furniture and lighting"
      - "Present concepts and pricing to clients"
      - "Coordinate vendors and trades on site"
    requirements:
      - { text: "Degree in Interior Design, Architecture or a related discipline", required: true }
      - { text: "Three plus years designing residential, hospitality or commercial interiors or equivalent experience in a showroom or design-build setting", required: true }
      - { text: "AutoCAD or Revit", required: true }
      - { text: "Space planning skills and the ability to read and interpret blueprints and construction documents", required: true }
      - { text: "Broad knowledge of furnishings, fabrics, finishes and materials and where to source them", required: true }
      - { text: "Experience presenting design concepts directly to clients", required: true }
      - { text: "Must have managed project budgets and schedules and coordinated with contractors, installers and other trades", required: true }
      - { text: "3D rendering ability preferred", required: false }
      - { text: "Familiarity with building codes and ADA is a plus", required: false }
      - { text: "NCIDQ certification (Preferred)", required: false }
  senior_apparel_designer:
    title: Senior Apparel Designer
    duties:
      - "Own the seasonal casual clothing line from concept to production handoff"
      - "Set color, print and fabric direction"
      - "Build tech packs and lead fittings"
      - "Work with overseas factories on samples and costs"
      - "Guide an assistant designer"
    requirements:
      - { text: "6+ years of experience in apparel design, product development or related role with a brand, retailer or manufacturer", required: true }
      - { text: "Expert at flat sketching in Illustrator and putting together complete tech packs", required: true }
      - { text: "Strong knowledge of garment construction, patternmaking and fit", required: true }
      - { text: "Understanding of textiles, trims, washes and print techniques", required: true }
      - { text: "Able to research trends and the competitive market and translate them into seasonal concepts, color palettes and mood boards", required: true }
      - { text: "Experience communicating with factories and mills (domestic and/or overseas) through sampling and production", required: true }
      - { text: "BFA/BS in Fashion Design or similar preferred", required: false }
      - { text: "PLM systems or 3D tools such as CLO or Browzwear a plus", required: false }
      - { text: "Prior experience managing or mentoring junior designers desired", required: false }
resumes:
  - text: |
      GRAPHIC DESIGNER

      Summary
      Creative and dependable designer who loves turning ideas into something people notice. Takes feedback well and handles several deadlines at the same time. Looking for a collaborative team where I can keep growing my skills.

      Skills
      Photoshop, Illustrator, InDesign, Canva, Mailchimp, Mac and PC, Color theory, Proofreading, Organization, Creative thinking

      Experience
      Marketing Designer, Fresh Fields Grocery Co-op, Jun 2024 - Present
      - Put together the eight page weekly sale ad and the quarterly member magazine.
      - Choose type and build page grids for recipe cards and shelf signs.
      - Make posts and stories for Instagram and headers for the Friday newsletter.
      - Keep all four stores using the approved logo, fonts and colors.
      - Send press ready PDFs to the printer and sign off on the proof.
      - Shoot produce and deli items and clean up the pictures.
      - Designed labels for our house brand coffee and salsa.
      - Draw chalkboards for special events.

      Design Intern, Pinwheel Creative, Jan 2024 - May 2024
      - Resized web banners for a bank client.
      - Sketched logo options for the art director.
      - Searched for stock photos.
      - Trimmed and mounted boards for client meetings.
      - Sat in on weekly brainstorms.

      Sales Associate, Thread & Button Clothing, Aug 2021 - Dec 2023
      - Helped customers put outfits together and ran the fitting rooms.
      - Folded and steamed new shipments.
      - Dressed mannequins following the company guide.
      - Rang sales and processed returns.
      - Signed up shoppers for the rewards program.

      Camp Counselor, Camp Willowbrook, Jun 2019 - Aug 2021
      - Supervised a cabin of ten campers each summer.
      - Taught arts and crafts including tie dye and friendship bracelets.
      - Painted the backdrop for the talent show.
      - Led hikes and campfire songs.
      - Helped in the dining hall and at the swimming dock.

      Education
      Associate of Applied Science, Graphic Design, Willamette Falls Community College, 2024
      High School Diploma, Santiam Union High School, 2020

      Awards
      Second place, student poster show, 2023

      Interests
      Linocut printing, thrift shopping, house plants and making zines with friends. Table at the local craft fair twice a year. Portfolio available on request.
    labels:
      graphic_designer: { grade: 3, met: "YYYYYYYYNY" }
      interior_designer: { grade: 1, met: "NNNNNNNNNN" }
      senior_apparel_designer: { grade: 1, met: "NNNNNNNNN" }
  - text: |
      WOMENSWEAR DESIGNER

      Summary
      Innovative fashion professional with a commercial eye and a passion for product. Thrives in a fast paced calendar and partners well with cross functional teams. Proven history of creating best sellers season after season.

      Skills
      Adobe Illustrator, Photoshop, Centric PLM, Knits and wovens, Hand sketching, Draping, Line planning, Costing, Presentation, Excel

      Experience
      Designer - Tops and Dresses, Marlowe & Finch, Sep 2020 - Present
      - Create about 90 styles a season for a 200 store specialty chain.
      - Shop New York and London and follow runway reports to build each delivery's story and colors.
      - Draw flats and write construction callouts and bills of material for handoff.
      - Attend fittings twice a week and pin corrections on the model.
      - Select base cloths, buttons and lace and approve lab dips and strike offs.
      - Email nightly with vendors in India and Vietnam about protos and price.
      - Present the line to merchants and the president.
      - Give daily direction to an assistant and a summer intern.

      Associate Designer, Juniper Lane Apparel, Jul 2016 - Aug 2020
      - Designed junior knit tops for department store private labels.
      - Recolored prints and put them in repeat.
      - Updated spec packages after each sample round.
      - Tracked samples coming from China.
      - Laid out line sheets for market week.
      - Visited the factory twice to finish development.

      Design Assistant, Odile Bridal, Jun 2015 - Jun 2016
      - Cut muslins and traced patterns for the sample room.
      - Ran to the garment district for swatches and trims.
      - Hand sewed beading on show pieces.
      - Dressed models backstage.

      Waitress, Cafe Figaro, Sep 2011 - May 2015
      - Served brunch and dinner while attending school.
      - Memorized the wine list and specials.
      - Handled cash and split tips with the bussers.
      - Set up the patio each morning.
      - Took reservations and carry out orders over the phone.

      Education
      BFA, Fashion Design, Hudson Institute of Art, 2015
      Semester abroad in Florence, 2014

      Recognition
      Senior thesis collection chosen for the graduate runway show

      Interests
      Collecting vintage scarves, ceramics, yoga and redecorating my apartment. Volunteer at a yearly prom dress drive.
    labels:
      graphic_designer: { grade: 2, met: "??Y?NN?NNY" }
      interior_designer: { grade: 1, met: "NNNN??NNNN" }
      senior_apparel_designer: { grade: 3, met: "YYYYYYYYY" }
  - text: |
      INTERIOR DESIGNER

      Summary
      Talented and client focused professional with a flair for creating beautiful, livable spaces. Balances the big picture with the small details. Excellent listener who builds trust and earns repeat business.

      Skills
      AutoCAD, SketchUp, Enscape, Studio Designer, Photoshop, Color consultation, Custom window treatments, Vendor relations, Styling, Time management

      Work History
      Designer, Calloway House Interiors, Mar 2021 - Present
      - Lead six to eight whole home and remodel jobs at a time, from $40,000 to $500,000.
      - Field measure and draw furniture layouts, lighting plans and cabinet elevations.
      - Mark up the architect's set for outlet and door swing changes.
      - Pick tile, stone, paint, wallpaper, rugs and upholstery from trade showrooms.
      - Walk homeowners through boards and realistic views of their rooms.
      - Write proposals and keep spending and lead times on track.
      - Meet the builder, electrician and drapery workroom on site each week.
      - Go to High Point market every spring to find new lines.

      Design Assistant, Beaumont Design Group, Aug 2018 - Feb 2021
      - Kept the sample library current and met with reps.
      - Placed orders and followed up on back orders and freight damage.
      - Drafted floor plans for the principal.
      - Steamed bedding and placed accessories on install days.
      - Posted finished project photos to the firm's Instagram.

      Sales Associate, Hearth & Linen, May 2015 - Jul 2018
      - Sold bedding, lamps and tabletop in a home store.
      - Set up wedding registries.
      - Changed the front displays each season.
      - Wrapped gifts and ran the register.

      Nanny, Private Family, Jun 2013 - Apr 2015
      - Cared for twin girls three days a week.
      - Made lunches and did the children's laundry.
      - Planned trips to the park and library.
      - Picked the girls up from preschool and got them down for naps.

      Education
      Bachelor of Science, Interior Design, Carolina Piedmont University, 2018

      Affiliations
      Allied member, ASID
      Designed a guest bedroom for the 2024 Symphony Guild show house

      Interests
      Antiquing, tennis, watercolor and touring historic homes. Help furnish apartments for families leaving the shelter through a local charity. Portfolio and client references gladly provided upon request.
    labels:
      graphic_designer: { grade: 1, met: "??NNN?NNNY" }
      interior_designer: { grade: 3, met: "YYYYYYYYNN" }
      senior_apparel_designer: { grade: 1, met: "NNN?NNNNN" }
  - text: |
      APPAREL AND GRAPHICS DESIGNER

      Summary
      Multi talented creative with ten plus years in the action sports and outdoor world. Equally at home with a pencil or a computer. Easygoing, hard working and always looking for the next idea.

      Skills
      Illustrator, Photoshop, InDesign, Premiere Pro, Procreate, Hand lettering, Pantone, Screen printing, Embroidery, Cut and sew, Branding

      Experience
      Lead Designer, Driftline Surf Supply, Apr 2019 - Present
      - Design the men's tees, fleece, flannels and boardshorts for two seasons a year.
      - Kick off each season with inspiration walls and a color card based on store visits and trade shows.
      - Draw technical flats and make the packs that go to our makers in Mexico and China.
      - Review samples, comment on measurements and seams and approve for bulk.
      - Choose fabric weights, garment dyes, labels and ink types.
      - Lay out the wholesale catalog and hang tags and go on press checks.
      - Make homepage banners and cut short clips for Reels.
      - Wrote the company style guide and hold everyone to it.
      - Review the work of one junior artist and two freelancers.

      Production Artist, Coastal Ink Screen Printing, Feb 2015 - Mar 2019
      - Redrew customer art as vectors and set type for team and event shirts.
      - Separated spot and simulated process jobs and output film.
      - Sent mockups for approval.
      - Mixed inks and helped on press during rushes.
      - Archived job files for reorders.

      Shop Employee, Pier Street Skate, Jun 2011 - Jan 2015
      - Sold shoes and boards and gripped decks.
      - Made flyers for contests.
      - Received shipments and priced merchandise.
      - Opened and closed the store.

      Pool Cleaner, Blue Water Pool Care, May 2009 - May 2011
      - Serviced 12 backyard pools a day.
      - Balanced chemicals and cleaned filters.
      - Left service notes for owners.
      - Skimmed leaves, brushed tile and emptied the pump baskets at each stop.

      Education
      Bachelor of Arts, Studio Art, Pacific Shores State University, 2014

      Other
      Painted murals inside two restaurants and a brewery tap room. Have shown paintings in group shows around the county. Surf most mornings and organize a beach cleanup each summer.
    labels:
      graphic_designer: { grade: 3, met: "YYYYYYYNYY" }
      interior_designer: { grade: 1, met: "NNNN?NNNNN" }
      senior_apparel_designer: { grade: 3, met: "YY?YYYNNY" }
  - text: |
      KITCHEN AND BATH DESIGNER

      Summary
      Outgoing sales and design professional who enjoys guiding people through a remodel. Accurate, patient and good with numbers. Came to design as a second career and have never looked back.

      Skills
      2020 Design, Cabinetry, Countertops, Measuring, Estimating, Closing sales, QuickBooks, Appliance specs, Customer follow up, Problem solving

      Experience
      Designer, Stonebridge Kitchen and Bath, Jan 2021 - Present
      - Meet homeowners in the showroom and at the house to learn how they cook and live.
      - Rework room layouts for better flow and storage, working from builder plans on new construction.
      - Show full color perspective views on the big screen and revise on the spot.
      - Help choose door styles, quartz, backsplash, flooring and hardware from 20 suppliers.
      - Price the job and keep it within what the customer wants to spend.
      - Schedule the plumber, electrician and cabinet crew and do the final walk through.
      - Have done several roll in showers and wheelchair height vanities.
      - Sold $1.3 million in 2025.

      Kitchen Specialist, BuildRight Home Center, Mar 2018 - Dec 2020
      - Designed and sold stock and semi custom kitchens.
      - Ordered cabinets and checked acknowledgments for mistakes.
      - Arranged measures with the install company.
      - Covered appliances and blinds when short staffed.
      - Kept the displays clean and priced.

      Dental Assistant, Gentle Care Dentistry, Sep 2010 - Feb 2018
      - Assisted chairside with fillings and crowns.
      - Took x-rays and impressions.
      - Matched tooth shades for the lab.
      - Sterilized instruments and set up rooms.
      - Explained home care to patients.

      Cashier, Hometown Drug, Jun 2008 - Aug 2010
      - Checked out customers and worked the photo counter.
      - Straightened greeting cards and cosmetics.
      - Hung the weekly sale tags.
      - Pulled outdated candy and snacks from the shelves once a month.

      Education
      Dental Assisting Diploma, Great Lakes Career Institute, 2010
      Kitchen and Bath Design Certificate, online, 2019

      Memberships
      National Kitchen and Bath Association

      Personal
      Remodeled two of my own houses with my husband, doing most of the tile and painting ourselves. Work our company booth at the home and garden show every February. Enjoy boating and baking.
    labels:
      graphic_designer: { grade: 0, met: "N?NNNNNNNY" }
      interior_designer: { grade: 2, met: "NYNYYYYY?N" }
      senior_apparel_designer: { grade: 0, met: "NNNNNNNNN" }
  - text: |
      TECHNICAL DESIGNER

      Summary
      Precise and experienced garment industry professional. Solves problems before they reach production and communicates clearly with partners around the world. Seeking a position with more creative input.

      Skills
      Gerber AccuMark, CLO 3D, Illustrator, FlexPLM, Grading, Points of measure, Denim, Shrinkage, Industrial sewing, Excel, Korean

      Experience
      Senior Technical Designer, Redwood Trading Company, May 2018 - Present
      - Own fit for men's and women's jeans, chinos and jackets.
      - Take the designer's idea and turn it into detailed line drawings, stitch diagrams and measurement charts for the vendor.
      - Run live model sessions and send pattern corrections to Bangladesh and Mexico.
      - Evaluate enzyme and stone wash samples for shrinkage and hand feel.
      - Approve zippers, rivets, thread and interlining.
      - Suggest construction changes to hit cost.
      - Cut sample rounds from three to two using virtual fitting.
      - Train and check the work of two assistant technical designers.
      - Attend the design team's seasonal trend presentation.

      Patternmaker, Alameda Sportswear Manufacturing, Aug 2013 - Apr 2018
      - Made first through production patterns from sketches.
      - Graded sizes and made markers.
      - Worked with sample sewers to figure out order of operations.
      - Visited local contractors to fix problems on the line.
      - Calculated yields for costing.

      Alterations Tailor, Park's Cleaners, Jun 2008 - Jul 2013
      - Hemmed pants, took in suits and replaced zippers in my family's shop.
      - Pinned customers and quoted prices.
      - Sewed curtains and cushion covers on request.
      - Tagged incoming orders and worked the counter.
      - Pressed finished garments.

      Office Helper, Grace Language School, Sep 2006 - May 2008
      - Made copies and filed student records.
      - Called parents about absences.
      - Set up classrooms on Saturdays.
      - Passed out snacks and watched the younger children until they were picked up.

      Education
      Associate of Science, Fashion Design, Los Robles Trade Technical College, 2013

      Training
      CLO intermediate certificate, 2022
      Denim laundry workshop, 2019

      Interests
      I sew most of my own clothes and make traditional dress for family weddings. Also enjoy hiking and teaching a beginner sewing class at the library a few times a year. Willing to travel overseas.
    labels:
      graphic_designer: { grade: 1, met: "??NNNNNNNY" }
      interior_designer: { grade: 0, met: "NNNN?NNNNN" }
      senior_apparel_designer: { grade: 3, met: "YYYYNY?YY" }
  - text: |
      WORKPLACE AND BRAND ENVIRONMENTS DESIGNER

      Summary
      Collaborative designer with a background that spans two and three dimensions. Brings curiosity, technical skill and a calm approach to every project. Interested in joining a smaller studio with a wide variety of work.

      Skills
      Revit, Bluebeam, Lumion, Adobe Creative Suite (Photoshop, Illustrator, InDesign), FF&E, Wayfinding, Programming, Sustainability, Client service, Hand sketching

      Experience
      Interior Designer II, Hale Whitney Architects, Jul 2020 - Present
      - Work on offices, clinics and bank branches from 3,000 to 60,000 square feet.
      - Do test fits and produce permit sets with ceiling plans, finish plans and millwork details.
      - Check exit widths, occupant loads and accessible clearances.
      - Specify carpet, wall protection, textiles and systems furniture.
      - Make photoreal images and lead design meetings with owners.
      - Answer contractor RFIs, review submittals and do punch walks.
      - Track the furniture budget and delivery dates.
      - Design wall graphics and signs that follow each client's identity standards.

      Graphic Designer, Hale Whitney Architects, Jun 2016 - Jun 2020
      - Laid out proposals, award entries and a 120 page anniversary book.
      - Set up the firm's type styles and templates.
      - Made images for the website, LinkedIn and e-blasts.
      - Edited project photos to remove outlets and fix color.
      - Got quotes from printers, packaged files and reviewed proofs.
      - Went to graduate school at night during this time.

      Gallery Attendant, Riverfront Art Museum, Sep 2013 - May 2016
      - Watched over exhibits and answered visitor questions.
      - Helped paint walls and apply vinyl titles between shows.
      - Checked coats at evening events.
      - Kept attendance counts.

      Sandwich Maker, Big Al's Subs, Jun 2011 - Aug 2013
      - Made sandwiches to order during the lunch rush.
      - Sliced meats and vegetables.
      - Delivered catering orders by bike.
      - Wiped tables, refilled the soda machine and took out the trash at night.

      Education
      Master of Interior Architecture, Lakefront College of Design, 2020
      BFA, Visual Communication, Central Prairie University, 2016

      Certifications
      NCIDQ, 2023
      LEED Green Associate

      Activities
      Built a dress out of carpet samples with coworkers for an industry charity fashion show. Enjoy cycling, letterpress and city walking tours.
    labels:
      graphic_designer: { grade: 3, met: "YYYYYYYYNN" }
      interior_designer: { grade: 3, met: "YYYYYYYYYY" }
      senior_apparel_designer: { grade: 1, met: "NNN?NNNNN" }
  - text: |
      VISUAL MERCHANDISER AND HOME STYLIST

      Summary
      Stylish, energetic self starter with a natural eye for color and arrangement. Loves making a space tell a story. Strong retail background with a record of increasing sales through presentation.

      Skills
      Floor sets, Window displays, Staging, Canva, Instagram, Mood boards, Trend awareness, Hand tools, iPhone photography, Clienteling

      Experience
      In-Home Stylist, Oak & Ember Furniture, Oct 2022 - Present
      - Visit customers' homes, measure rooms and suggest what will fit where.
      - Arrange furniture to scale in the store's online room planner.
      - Put together sofa fabrics, leathers, rugs and lamps and present two or three looks to the customer.
      - Stay within the amount the customer gives me.
      - Set delivery dates with our warehouse.
      - Take pictures and make posts and short videos for the store's page using corporate templates.
      - Ranked second of nine stylists in sales last year.
      - Host a holiday table workshop every November.

      Visual Merchandiser, Belmont's Department Store, Mar 2018 - Sep 2022
      - Dressed 80 mannequins and six windows in women's and men's apparel.
      - Followed the seasonal directive book so that the store matched the brand.
      - Hung banners and printed sale signs from the company system.
      - Moved fixtures for overnight floor changes.
      - Shopped competitors and reported on what they were featuring.
      - Taught associates folding and hanging standards.

      Floral Designer, Petals on Main, May 2015 - Feb 2018
      - Made bouquets, centerpieces and sympathy sprays.
      - Met with brides to choose flowers.
      - Cleaned and cut incoming stems.
      - Delivered and set up at churches and halls.

      Receptionist, Sunkissed Tanning, Aug 2013 - Apr 2015
      - Checked in members and sold lotions.
      - Cleaned beds between clients.
      - Counted the drawer at closing.
      - Washed towels and kept the lobby swept and tidy.

      Education
      Fashion Merchandising, Gulfview State College, 2013 - 2015, no degree
      Diploma, Bayside High School, 2013

      Courses
      Home Staging and Redesign, three day certificate, 2021
      Intro to AutoCAD, currently enrolled in the first class

      Interests
      Flea markets, painting old furniture and planning parties for friends and family. Run a small decorating account with 4,000 followers.
    labels:
      graphic_designer: { grade: 1, met: "N?NNNYY??Y" }
      interior_designer: { grade: 2, met: "NYN?YYNNNN" }
      senior_apparel_designer: { grade: 1, met: "NNN??NNNN" }
  - text: |
      ASSISTANT DESIGNER

      Summary
      Ambitious young creative with a fresh point of view and a strong work ethic. Organized, upbeat and happy to jump in wherever needed. Ready for more responsibility with a growing brand.

      Skills
      Adobe Illustrator, Adobe Photoshop, InDesign, CLO, WGSN, Sewing, Print design, CapCut, Shopify, Google Sheets

      Experience
      Assistant Designer, Little Acorn Kidswear, Aug 2023 - Present
      - Sketch flats and build tech packs for baby and toddler playwear.
      - Draw all over prints and lettering for tee graphics.
      - Pull trend images and make boards for the design director each season.
      - Measure samples and take notes in fittings.
      - Send comments to our factory in Peru and log what comes back.
      - Check lab dips and snaps under the light box.
      - Set up hang tag and size sticker art on the supplier's dielines using our brand book.
      - Help marketing with email graphics at holiday time.

      Freelance Designer, Self Employed, Jan 2022 - Jul 2023
      - Made logos, menus and business cards for five small businesses.
      - Created Instagram templates for a boutique.
      - Edited try on videos for TikTok.
      - Shot and retouched jewelry for an online shop.
      - Sent invoices and kept track of revisions.

      Costume Shop Assistant, Keystone University Theater, Sep 2020 - May 2023
      - Cut and stitched costumes for four shows a year.
      - Altered stock pieces and patterns to fit the actors.
      - Dyed and distressed fabric.
      - Did laundry and repairs between performances.
      - Organized the storage room by period.

      Team Member, Pretzel Palace, Jun 2018 - Aug 2020
      - Rolled and baked pretzels at a mall stand.
      - Handed out samples and rang up orders.
      - Washed trays and mopped at night.
      - Made fresh lemonade and kept the dipping sauces stocked.

      Education
      Bachelor of Science, Fashion Design, minor in Graphic Design, Keystone University, 2023
      Courses included Flat Pattern, Draping, Textile Science, Typography I and II

      Honors
      Best sustainable look, student fashion show, 2022

      Interests
      Reworking thrifted clothes and selling them online, film cameras, roller skating and going to concerts. Portfolio website and samples available. Open to relocating for the right opportunity.
    labels:
      graphic_designer: { grade: 3, met: "YYYYYYYYYY" }
      interior_designer: { grade: 1, met: "NNNN??NNNN" }
      senior_apparel_designer: { grade: 2, met: "NYYYYYYYN" }
  - text: |
      MECHANICAL DESIGNER

      Summary
      Methodical technical professional with many years in manufacturing. Produces accurate work with few revisions and gets along well with the shop. Seeking steady employment following a plant closure.

      Skills
      SolidWorks, AutoCAD, GD&T, Sheet metal, Weldments, Bills of material, Engineering changes, Calipers and micrometers, Hydraulics, Excel

      Experience
      Mechanical Designer, Torrance Conveyor Systems, Apr 2017 - Sep 2026
      - Modeled frames, guards and drive assemblies for bulk conveyors.
      - Made detail drawings and flat patterns for the laser and press brake.
      - Selected bearings, gearboxes and motors from catalogs.
      - Checked fit and interference before release.
      - Processed change orders and kept revisions straight in the vault.
      - Answered questions from welders and assemblers.
      - Made exploded views for the parts manuals.
      - Reduced steel cost on our standard leg by 12 percent.

      Drafter, Midland Tank and Boiler, Jun 2012 - Mar 2017
      - Drew pressure vessels and nozzle details from engineer's markups.
      - Converted old paper prints to CAD.
      - Made cut lists for the fabrication shop.
      - Noted interior linings and exterior paint per the order.
      - Ran the plotter and distributed drawing packages.
      - Filed inspection records by job number.

      CNC Operator, Precision Turned Parts, Aug 2008 - May 2012
      - Loaded bar stock and ran two lathes.
      - Measured parts and adjusted offsets.
      - Changed inserts and topped off coolant.
      - Deburred and packed finished pieces.
      - Filled out first piece inspection sheets.

      Farm Hand, Vogel Dairy, May 2005 - Jul 2008
      - Milked 120 cows morning and evening.
      - Fed calves and bedded stalls.
      - Drove tractor during hay season.
      - Scraped alleys and washed down the parlor.
      - Picked stones and helped fill the silo in the fall.

      Education
      Associate of Applied Science, Mechanical Design Technology, Fox Prairie Technical College, 2012
      High School Diploma, Clintonburg High School, 2007

      Certifications
      Certified SolidWorks Professional, 2019
      Geometric tolerancing seminar, 2021

      Interests
      Snowmobiling, small engine repair and building a pole shed on my property. Volunteer with the high school robotics team during their build season. Member of the township volunteer fire department auxiliary and help with the annual fish fry.
    labels:
      graphic_designer: { grade: 0, met: "NNNNNNNNNN" }
      interior_designer: { grade: 0, met: "NNY?NNN?NN" }
      senior_apparel_designer: { grade: 0, met: "NNNNNNNNN" }
  - text: |
      HOSPITALITY DESIGNER

      Summary
      Well traveled design professional with a love of pattern and texture. Manages demanding projects with grace and a sense of humor. Returning to full time work after a year caring for a parent.

      Skills
      AutoCAD, Spec writing, Photoshop, Illustrator, Custom carpet, Upholstery, Purchasing, Brand standards, Team leadership, Negotiating

      Experience
      Senior Designer, Atelier Meridian, Feb 2016 - Aug 2025
      - Headed guest room and lobby renovations for 22 hotels.
      - Planned seating and circulation for restaurants and bars and redlined drawing sets.
      - Chose and documented all casegoods, seating, drapery, lighting and wallcovering.
      - Pitched schemes to owners and flag representatives.
      - Held each project to its cost per key and opening date.
      - Reviewed model rooms with the general contractor and directed installers.
      - Made sure accessible rooms and flame ratings would pass inspection.
      - Traveled to furniture plants in Vietnam to approve prototypes.
      - Developed three junior designers, two of whom were promoted.

      Textile Designer, Larkspur Mills, Jul 2011 - Jan 2016
      - Painted and digitized patterns for bedding and drapery fabrics.
      - Followed color forecasts and built seasonal palettes and concept boards.
      - Separated artwork for rotary screens and approved strike offs at the mill.
      - Worked with weavers on yarns and constructions.
      - Made swatch cards and package inserts for retail customers.

      Showroom Assistant, Design Center Fabrics, Sep 2009 - Jun 2011
      - Pulled memo samples for decorators.
      - Checked stock and placed reserves.
      - Rehung the wings when new collections arrived.
      - Answered the phones.

      Front Desk Clerk, Magnolia Inn, May 2006 - Aug 2009
      - Checked guests in and out on weekends.
      - Took reservations and posted charges.
      - Set out the breakfast in the morning.
      - Handed out maps and gave directions to restaurants and sights around town.

      Education
      BFA, Fibers and Surface Design, Coastal Georgia College of Art, 2009
      Associate of Applied Science, Interior Design, Gwinnett Hills Technical College, 2015

      Affiliations
      Hospitality industry network, past chapter scholarship chair

      Interests
      Indigo dyeing, block printing and cooking for a crowd. Have visited 19 countries and keep a sketchbook from each trip. Docent at a historic house museum.
    labels:
      graphic_designer: { grade: 2, met: "YYY??NYNNY" }
      interior_designer: { grade: 3, met: "YYYYYYYNYN" }
      senior_apparel_designer: { grade: 2, met: "NNNYYY?NY" }
  - text: |
      OWNER AND DESIGNER

      Summary
      Entrepreneur with a can do spirit who has handled every part of running a small clothing business. Resourceful and resilient, with a deep love for well made things. Excited to focus on creative work as part of a larger company.

      Skills
      Product development, Illustrator, Lightroom, Squarespace, Sourcing, Wholesale, Bookkeeping, Natural fibers, Email marketing, Trade shows

      Experience
      Founder and Designer, Wren Workwear, Jan 2019 - Jun 2026
      - Designed two collections a year of women's overalls, pants and chore coats sold in 35 shops.
      - Studied vintage pieces and what other labels were selling to settle on each season's theme and shades.
      - Drafted my own first patterns and fit them on sizes 2 to 24.
      - Bought canvas and twill from mills in the Carolinas and Japan and tested for shrinkage.
      - Gave the sewing contractor spec sheets with drawings and checked the first pieces off the line.
      - Photographed the lookbook and edited the images.
      - Made our newsletters, web pages and ads.
      - Employed a part time shipping helper.
      - Picked the paint and fixtures for our small storefront.

      Product Developer, Timberline Outdoor Clothing, Mar 2014 - Dec 2018
      - Moved 60 outerwear styles a year from sketch to purchase order.
      - Kept tech packs and bills of material current in the PLM.
      - Negotiated prices and sample dates with agents in Asia.
      - Arranged lab and wear testing on waterproof fabrics.
      - Took part in all fit sessions.

      Customer Service Representative, Timberline Outdoor Clothing, Aug 2012 - Feb 2014
      - Took catalog orders by phone.
      - Advised customers on sizing.
      - Processed warranty returns.

      Trail Crew Member, Northwoods Conservation Corps, May 2010 - Sep 2011
      - Built bridges and stone steps in state forests.
      - Camped with a crew of six for weeks at a time.
      - Maintained hand tools and chainsaws.
      - Cleared fallen trees and brush from hiking trails after storms.

      Education
      Bachelor of Science, Apparel Design and Development, Upper Valley State University, 2012

      Press
      Featured in a regional magazine's makers issue, 2022

      Interests
      Canoeing, keeping chickens, quilting with leftover scraps and hosting a monthly mending night.
    labels:
      graphic_designer: { grade: 2, met: "???NNYNYNY" }
      interior_designer: { grade: 1, met: "NNNN?NNNNN" }
      senior_apparel_designer: { grade: 3, met: "YYYYYYYYN" }
  - text: |
      PROJECT DESIGNER

      Summary
      Thoughtful and thorough professional trained in architecture. Enjoys old houses and figuring out how to make them work for modern families. Communicates well with both owners and the people who swing the hammers.

      Skills
      Revit, Chief Architect, Twinmotion, As-builts, Permitting, Residential code, Millwork details, Buildertrend, Model making, Listening

      Experience
      Project Designer, Foursquare Design Build, May 2021 - Present
      - Design kitchens, baths, attics and basement conversions in homes built before 1940.
      - Measure existing conditions and draw three layout options for each job.
      - Sit down with owners to go through the options and virtual walk throughs.
      - Produce the drawings our carpenters build from and take them through city plan review.
      - Take clients to suppliers to choose tile, plumbing fixtures, counters and lights.
      - Keep selections within allowances and order in time for the build calendar.
      - Stop by job sites to work out surprises with the lead carpenter and subs.
      - Finish about 14 projects per year.

      Architectural Drafter, Nyberg Associates, Jun 2018 - Apr 2021
      - Drew plans, sections and door schedules for apartment buildings.
      - Picked up redlines from the project architect.
      - Detailed accessible bathrooms and ramps.
      - Coordinated backgrounds with engineers.
      - Printed and bound sets for bidding.

      Print Lab Monitor, North Star University, Sep 2015 - May 2018
      - Loaded paper and ink in the plotters.
      - Helped students run the laser cutter.
      - Collected printing fees.
      - Locked up the lab at midnight.

      House Painter, College Crew Painting, May 2013 - Aug 2015
      - Scraped, primed and painted exteriors during the summer.
      - Set ladders and covered landscaping.
      - Glazed old windows and replaced rotten trim.
      - Put out yard signs and door hangers.
      - Washed brushes and sprayers and loaded the van at the end of the day.

      Education
      Bachelor of Science in Architecture, North Star University, 2018

      Awards
      Regional remodeler of the year team award, bath under $75,000, 2024

      Volunteer
      Build days with an affordable housing charity. Serve on the neighborhood association's land use committee.

      Interests
      Woodworking, curling, urban sketching and slowly restoring a 1922 bungalow of my own, one room at a time.
    labels:
      graphic_designer: { grade: 1, met: "??NNNNNNNN" }
      interior_designer: { grade: 3, met: "YYYYYYYYYN" }
      senior_apparel_designer: { grade: 0, met: "NNNNNNNNN" }
  - text: |
      ASSOCIATE BUYER

      Summary
      Numbers minded retail professional with a good feel for what customers want. Builds strong vendor partnerships and reacts quickly to the business. Looking to move closer to the product side of the industry.

      Skills
      Assortment planning, Open to buy, Retail math, Excel pivot tables, PowerPoint, Private label, Vendor negotiation, Markdowns, Bamboo Rose PLM, Forecasting

      Experience
      Associate Buyer - Women's Casual, Hadley's Stores, Feb 2022 - Present
      - Buy $18 million a year in tees, sweaters and lounge for 85 stores.
      - Shop the competition and trade shows and put together a trend and color recap for each season.
      - Sit with our in house designers as they sketch and tell them which styles to move forward.
      - Compare fabric qualities and trims to get to the target cost.
      - Attend fit meetings run by the technical team.
      - Review selling every Monday and chase or cancel orders.
      - Give the marketing department item lists for the circular and emails.
      - Oversee one merchandise assistant.

      Product Development Coordinator, Hadley's Stores, Jul 2018 - Jan 2022
      - Followed private brand clothing from first sample to shipment.
      - Wrote daily to factories in China and Cambodia about approvals and late deliveries.
      - Logged lab dips, print strike offs and fabric test reports.
      - Forwarded tech packs from design to suppliers for quotes.
      - Kept the time and action calendar.
      - Hung and tagged samples for line review.

      Assistant Store Manager, Denim Depot, Jun 2015 - Jun 2018
      - Opened and closed a mall store with 14 employees.
      - Wrote schedules and coached associates on selling.
      - Changed the floor layout according to the planogram.
      - Made bank deposits and handled returns.

      Bank Teller, Commerce Trust, Aug 2012 - May 2015
      - Cashed checks and took deposits part time.
      - Balanced my drawer daily.
      - Referred customers to bankers.
      - Rolled coin and kept the lobby forms stocked between customers.

      Education
      Bachelor of Science, Retail Merchandising, Ozark Central University, 2015
      Took one elective in Adobe Illustrator

      Interests
      Pilates, college football, weekend trips and organizing the office sample sale for charity each spring and fall.
    labels:
      graphic_designer: { grade: 0, met: "NNNNNNNNNY" }
      interior_designer: { grade: 0, met: "NNNN?NNNNN" }
      senior_apparel_designer: { grade: 2, met: "?NNYYY?YN" }
